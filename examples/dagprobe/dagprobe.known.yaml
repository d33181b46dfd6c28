# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 3
causes:
  skip-exception-fails-the-task:
    about: dagprobe treats every exception alike, so a task that raises AirflowSkipException ends failed.
    cases:
      all_done-example-after-failure: {tasks: {upstream_2: failed}}
      all_done-met[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      all_done-met[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      all_done-met[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      all_done-met[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_done-met[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      all_done-met[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      all_done-met[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_done-met[failed,skipped]: {tasks: {upstream_2: failed}}
      all_done-met[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      all_done-met[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_done-met[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_done-met[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      all_done-met[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      all_done-met[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      all_done-met[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_done-met[skipped]: {tasks: {upstream_1: failed}}
      all_done-met[success*50,skipped]: {tasks: {upstream_51: failed}}
      all_done-met[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      all_done-met[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_done-met[success,failed,skipped]: {tasks: {upstream_3: failed}}
      all_done-met[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      all_done-met[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      all_done-met[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      all_done-met[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_done-met[success,skipped]: {tasks: {upstream_2: failed}}
      all_done-met[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      all_done-met[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      all_done-met[success,success,skipped]: {tasks: {upstream_1: failed}}
      all_done-met[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      all_done-met[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_done-met[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      all_done-met[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      all_done-met[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      all_done-met[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      all_done-met[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_done-met[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_done-met[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_done-met[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_done-met[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_done_min_one_success-example-skip-beside-success: {tasks: {upstream_2: failed}}
      all_done_min_one_success-skip[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      all_done_min_one_success-skip[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      all_done_min_one_success-skip[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      all_done_min_one_success-skip[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_done_min_one_success-skip[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      all_done_min_one_success-skip[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      all_done_min_one_success-skip[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_done_min_one_success-skip[failed,skipped]: {tasks: {upstream_2: failed}}
      all_done_min_one_success-skip[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      all_done_min_one_success-skip[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_done_min_one_success-skip[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_done_min_one_success-skip[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      all_done_min_one_success-skip[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      all_done_min_one_success-skip[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      all_done_min_one_success-skip[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_done_min_one_success-skip[skipped]: {tasks: {upstream_1: failed}}
      all_done_min_one_success-skip[success*50,skipped]: {tasks: {upstream_51: failed}}
      all_done_min_one_success-skip[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      all_done_min_one_success-skip[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_done_min_one_success-skip[success,failed,skipped]: {tasks: {upstream_3: failed}}
      all_done_min_one_success-skip[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      all_done_min_one_success-skip[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      all_done_min_one_success-skip[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      all_done_min_one_success-skip[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_done_min_one_success-skip[success,skipped]: {tasks: {upstream_2: failed}}
      all_done_min_one_success-skip[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      all_done_min_one_success-skip[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      all_done_min_one_success-skip[success,success,skipped]: {tasks: {upstream_1: failed}}
      all_done_min_one_success-skip[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      all_done_min_one_success-skip[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_done_min_one_success-skip[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      all_done_min_one_success-skip[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      all_done_min_one_success-skip[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      all_done_min_one_success-skip[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      all_done_min_one_success-skip[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_done_min_one_success-skip[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_done_min_one_success-skip[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_done_min_one_success-skip[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_done_min_one_success-skip[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_failed-not-failed[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      all_failed-not-failed[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      all_failed-not-failed[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      all_failed-not-failed[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_failed-not-failed[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      all_failed-not-failed[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      all_failed-not-failed[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_failed-not-failed[failed,skipped]: {tasks: {upstream_2: failed}}
      all_failed-not-failed[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      all_failed-not-failed[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_failed-not-failed[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_failed-not-failed[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      all_failed-not-failed[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      all_failed-not-failed[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      all_failed-not-failed[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_failed-not-failed[skipped]: {tasks: {upstream_1: failed}}
      all_failed-not-failed[success*50,skipped]: {tasks: {upstream_51: failed}}
      all_failed-not-failed[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      all_failed-not-failed[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_failed-not-failed[success,failed,skipped]: {tasks: {upstream_3: failed}}
      all_failed-not-failed[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      all_failed-not-failed[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      all_failed-not-failed[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      all_failed-not-failed[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_failed-not-failed[success,skipped]: {tasks: {upstream_2: failed}}
      all_failed-not-failed[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      all_failed-not-failed[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      all_failed-not-failed[success,success,skipped]: {tasks: {upstream_1: failed}}
      all_failed-not-failed[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      all_failed-not-failed[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_failed-not-failed[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      all_failed-not-failed[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      all_failed-not-failed[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      all_failed-not-failed[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      all_failed-not-failed[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_failed-not-failed[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_failed-not-failed[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_failed-not-failed[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_failed-not-failed[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_skipped-example-after-failure: {tasks: {upstream_1: failed}}
      all_skipped-example-nothing-taken: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_skipped-met[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      all_skipped-met[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      all_skipped-met[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      all_skipped-met[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_skipped-met[skipped]: {tasks: {upstream_1: failed}}
      all_skipped-not-skipped[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      all_skipped-not-skipped[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      all_skipped-not-skipped[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      all_skipped-not-skipped[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_skipped-not-skipped[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      all_skipped-not-skipped[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      all_skipped-not-skipped[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_skipped-not-skipped[failed,skipped]: {tasks: {upstream_2: failed}}
      all_skipped-not-skipped[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      all_skipped-not-skipped[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_skipped-not-skipped[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_skipped-not-skipped[success*50,skipped]: {tasks: {upstream_51: failed}}
      all_skipped-not-skipped[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      all_skipped-not-skipped[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_skipped-not-skipped[success,failed,skipped]: {tasks: {upstream_3: failed}}
      all_skipped-not-skipped[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      all_skipped-not-skipped[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      all_skipped-not-skipped[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      all_skipped-not-skipped[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_skipped-not-skipped[success,skipped]: {tasks: {upstream_2: failed}}
      all_skipped-not-skipped[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      all_skipped-not-skipped[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      all_skipped-not-skipped[success,success,skipped]: {tasks: {upstream_1: failed}}
      all_skipped-not-skipped[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      all_skipped-not-skipped[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_skipped-not-skipped[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      all_skipped-not-skipped[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      all_skipped-not-skipped[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      all_skipped-not-skipped[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      all_skipped-not-skipped[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_skipped-not-skipped[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_skipped-not-skipped[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_skipped-not-skipped[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_skipped-not-skipped[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_success-example-join-after-branch: {tasks: {upstream_2: failed}}
      all_success-failure[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      all_success-failure[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      all_success-failure[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      all_success-failure[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_success-failure[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      all_success-failure[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      all_success-failure[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_success-failure[failed,skipped]: {tasks: {upstream_2: failed}}
      all_success-failure[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      all_success-failure[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_success-failure[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_success-failure[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      all_success-failure[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_success-failure[success,failed,skipped]: {tasks: {upstream_3: failed}}
      all_success-failure[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      all_success-failure[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      all_success-failure[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_success-failure[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      all_success-failure[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      all_success-failure[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      all_success-failure[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      all_success-failure[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_success-failure[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_success-failure[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_success-failure[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      all_success-failure[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      all_success-skip[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      all_success-skip[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      all_success-skip[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      all_success-skip[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      all_success-skip[skipped]: {tasks: {upstream_1: failed}}
      all_success-skip[success*50,skipped]: {tasks: {upstream_51: failed}}
      all_success-skip[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      all_success-skip[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      all_success-skip[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      all_success-skip[success,skipped]: {tasks: {upstream_2: failed}}
      all_success-skip[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      all_success-skip[success,success,skipped]: {tasks: {upstream_1: failed}}
      all_success-skip[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      always-example-after-failure: {tasks: {upstream_2: failed}}
      always-met[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      always-met[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      always-met[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      always-met[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      always-met[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      always-met[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      always-met[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      always-met[failed,skipped]: {tasks: {upstream_2: failed}}
      always-met[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      always-met[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      always-met[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      always-met[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      always-met[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      always-met[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      always-met[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      always-met[skipped]: {tasks: {upstream_1: failed}}
      always-met[success*50,skipped]: {tasks: {upstream_51: failed}}
      always-met[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      always-met[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      always-met[success,failed,skipped]: {tasks: {upstream_3: failed}}
      always-met[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      always-met[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      always-met[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      always-met[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      always-met[success,skipped]: {tasks: {upstream_2: failed}}
      always-met[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      always-met[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      always-met[success,success,skipped]: {tasks: {upstream_1: failed}}
      always-met[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      always-met[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      always-met[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      always-met[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      always-met[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      always-met[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      always-met[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      always-met[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      always-met[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      always-met[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      always-met[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      branch-skips-itself: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed}, run: failed}
      done-min-one-success: {tasks: {a: success, b: failed, join: success}, run: failed}
      none-failed-stops-skip: {tasks: {b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      none_failed-example-everything-skipped: {tasks: {upstream_1: failed, upstream_2: failed}}
      none_failed-failure[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      none_failed-failure[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      none_failed-failure[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      none_failed-failure[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      none_failed-failure[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      none_failed-failure[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      none_failed-failure[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      none_failed-failure[failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed-failure[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      none_failed-failure[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed-failure[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed-failure[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      none_failed-failure[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      none_failed-failure[success,failed,skipped]: {tasks: {upstream_3: failed}}
      none_failed-failure[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      none_failed-failure[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed-failure[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      none_failed-failure[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      none_failed-failure[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      none_failed-failure[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      none_failed-failure[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      none_failed-failure[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      none_failed-failure[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed-failure[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      none_failed-failure[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed-failure[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      none_failed-met[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      none_failed-met[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      none_failed-met[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      none_failed-met[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      none_failed-met[skipped]: {tasks: {upstream_1: failed}}
      none_failed-met[success*50,skipped]: {tasks: {upstream_51: failed}}
      none_failed-met[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      none_failed-met[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      none_failed-met[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      none_failed-met[success,skipped]: {tasks: {upstream_2: failed}}
      none_failed-met[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      none_failed-met[success,success,skipped]: {tasks: {upstream_1: failed}}
      none_failed-met[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      none_failed_min_one_success-all-skipped[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      none_failed_min_one_success-all-skipped[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      none_failed_min_one_success-all-skipped[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      none_failed_min_one_success-all-skipped[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      none_failed_min_one_success-all-skipped[skipped]: {tasks: {upstream_1: failed}}
      none_failed_min_one_success-example-chosen-arm-failed: {tasks: {upstream_1: failed}}
      none_failed_min_one_success-example-join-after-branch: {tasks: {upstream_1: failed}}
      none_failed_min_one_success-failure[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      none_failed_min_one_success-failure[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      none_failed_min_one_success-failure[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      none_failed_min_one_success-failure[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      none_failed_min_one_success-failure[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      none_failed_min_one_success-failure[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      none_failed_min_one_success-failure[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      none_failed_min_one_success-failure[failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed_min_one_success-failure[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      none_failed_min_one_success-failure[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed_min_one_success-failure[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed_min_one_success-failure[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      none_failed_min_one_success-failure[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      none_failed_min_one_success-failure[success,failed,skipped]: {tasks: {upstream_3: failed}}
      none_failed_min_one_success-failure[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      none_failed_min_one_success-failure[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed_min_one_success-failure[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      none_failed_min_one_success-failure[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      none_failed_min_one_success-failure[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      none_failed_min_one_success-failure[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      none_failed_min_one_success-failure[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      none_failed_min_one_success-failure[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      none_failed_min_one_success-failure[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed_min_one_success-failure[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      none_failed_min_one_success-failure[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_failed_min_one_success-failure[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      none_failed_min_one_success-met[success*50,skipped]: {tasks: {upstream_51: failed}}
      none_failed_min_one_success-met[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      none_failed_min_one_success-met[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      none_failed_min_one_success-met[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      none_failed_min_one_success-met[success,skipped]: {tasks: {upstream_2: failed}}
      none_failed_min_one_success-met[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      none_failed_min_one_success-met[success,success,skipped]: {tasks: {upstream_1: failed}}
      none_failed_min_one_success-met[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      none_skipped-skip[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      none_skipped-skip[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      none_skipped-skip[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      none_skipped-skip[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      none_skipped-skip[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      none_skipped-skip[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      none_skipped-skip[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      none_skipped-skip[failed,skipped]: {tasks: {upstream_2: failed}}
      none_skipped-skip[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      none_skipped-skip[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_skipped-skip[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_skipped-skip[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      none_skipped-skip[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      none_skipped-skip[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      none_skipped-skip[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      none_skipped-skip[skipped]: {tasks: {upstream_1: failed}}
      none_skipped-skip[success*50,skipped]: {tasks: {upstream_51: failed}}
      none_skipped-skip[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      none_skipped-skip[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      none_skipped-skip[success,failed,skipped]: {tasks: {upstream_3: failed}}
      none_skipped-skip[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      none_skipped-skip[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      none_skipped-skip[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      none_skipped-skip[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      none_skipped-skip[success,skipped]: {tasks: {upstream_2: failed}}
      none_skipped-skip[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      none_skipped-skip[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      none_skipped-skip[success,success,skipped]: {tasks: {upstream_1: failed}}
      none_skipped-skip[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      none_skipped-skip[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      none_skipped-skip[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      none_skipped-skip[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      none_skipped-skip[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      none_skipped-skip[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      none_skipped-skip[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      none_skipped-skip[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_skipped-skip[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      none_skipped-skip[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      none_skipped-skip[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      one-success-none: {tasks: {a: failed, b: failed, join: upstream_failed}, run: failed}
      one_done-met[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      one_done-met[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      one_done-met[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      one_done-met[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      one_done-met[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      one_done-met[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      one_done-met[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      one_done-met[failed,skipped]: {tasks: {upstream_2: failed}}
      one_done-met[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      one_done-met[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_done-met[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_done-met[success*50,skipped]: {tasks: {upstream_51: failed}}
      one_done-met[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      one_done-met[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      one_done-met[success,failed,skipped]: {tasks: {upstream_3: failed}}
      one_done-met[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      one_done-met[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      one_done-met[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      one_done-met[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      one_done-met[success,skipped]: {tasks: {upstream_2: failed}}
      one_done-met[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      one_done-met[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      one_done-met[success,success,skipped]: {tasks: {upstream_1: failed}}
      one_done-met[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      one_done-met[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      one_done-met[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      one_done-met[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      one_done-met[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      one_done-none-ran[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      one_done-none-ran[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      one_done-none-ran[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      one_done-none-ran[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      one_done-none-ran[skipped]: {tasks: {upstream_1: failed}}
      one_done-none-ran[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      one_done-none-ran[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      one_done-none-ran[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_done-none-ran[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      one_done-none-ran[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_done-none-ran[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      one_failed-met[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      one_failed-met[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      one_failed-met[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      one_failed-met[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      one_failed-met[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      one_failed-met[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      one_failed-met[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      one_failed-met[failed,skipped]: {tasks: {upstream_2: failed}}
      one_failed-met[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      one_failed-met[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_failed-met[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_failed-met[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      one_failed-met[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      one_failed-met[success,failed,skipped]: {tasks: {upstream_3: failed}}
      one_failed-met[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      one_failed-met[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      one_failed-met[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      one_failed-met[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      one_failed-met[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      one_failed-met[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      one_failed-met[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      one_failed-met[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      one_failed-met[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_failed-met[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      one_failed-met[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_failed-met[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      one_failed-no-failure[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      one_failed-no-failure[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      one_failed-no-failure[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      one_failed-no-failure[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      one_failed-no-failure[skipped]: {tasks: {upstream_1: failed}}
      one_failed-no-failure[success*50,skipped]: {tasks: {upstream_51: failed}}
      one_failed-no-failure[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      one_failed-no-failure[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      one_failed-no-failure[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      one_failed-no-failure[success,skipped]: {tasks: {upstream_2: failed}}
      one_failed-no-failure[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      one_failed-no-failure[success,success,skipped]: {tasks: {upstream_1: failed}}
      one_failed-no-failure[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      one_success-all-skipped[skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed}}
      one_success-all-skipped[skipped,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed}}
      one_success-all-skipped[skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      one_success-all-skipped[skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      one_success-all-skipped[skipped]: {tasks: {upstream_1: failed}}
      one_success-example-failure-and-skip: {tasks: {upstream_1: failed}}
      one_success-met[success*50,skipped]: {tasks: {upstream_51: failed}}
      one_success-met[success,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      one_success-met[success,failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      one_success-met[success,failed,skipped]: {tasks: {upstream_3: failed}}
      one_success-met[success,failed,upstream_failed,skipped]: {tasks: {upstream_3: failed}}
      one_success-met[success,skipped*50]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed}}
      one_success-met[success,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed}}
      one_success-met[success,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      one_success-met[success,skipped]: {tasks: {upstream_2: failed}}
      one_success-met[success,success,failed,skipped]: {tasks: {upstream_2: failed}}
      one_success-met[success,success,skipped,skipped]: {tasks: {upstream_2: failed, upstream_4: failed}}
      one_success-met[success,success,skipped]: {tasks: {upstream_1: failed}}
      one_success-met[success,success,success,skipped]: {tasks: {upstream_3: failed}}
      one_success-met[success,success,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      one_success-met[success,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_4: failed}}
      one_success-met[success,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      one_success-met[success,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_1: failed}}
      one_success-no-success[failed,failed,failed,skipped]: {tasks: {upstream_4: failed}}
      one_success-no-success[failed,failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      one_success-no-success[failed,failed,skipped]: {tasks: {upstream_1: failed}}
      one_success-no-success[failed,failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      one_success-no-success[failed,skipped*70]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_3: failed, upstream_4: failed, upstream_5: failed, upstream_6: failed, upstream_7: failed, upstream_8: failed, upstream_9: failed, upstream_10: failed, upstream_11: failed, upstream_12: failed, upstream_13: failed, upstream_14: failed, upstream_15: failed, upstream_16: failed, upstream_17: failed, upstream_18: failed, upstream_19: failed, upstream_20: failed, upstream_21: failed, upstream_22: failed, upstream_23: failed, upstream_24: failed, upstream_25: failed, upstream_26: failed, upstream_27: failed, upstream_28: failed, upstream_29: failed, upstream_30: failed, upstream_31: failed, upstream_32: failed, upstream_33: failed, upstream_34: failed, upstream_35: failed, upstream_36: failed, upstream_37: failed, upstream_38: failed, upstream_39: failed, upstream_40: failed, upstream_41: failed, upstream_42: failed, upstream_43: failed, upstream_44: failed, upstream_45: failed, upstream_46: failed, upstream_47: failed, upstream_48: failed, upstream_49: failed, upstream_50: failed, upstream_51: failed, upstream_52: failed, upstream_53: failed, upstream_54: failed, upstream_55: failed, upstream_56: failed, upstream_57: failed, upstream_58: failed, upstream_59: failed, upstream_60: failed, upstream_61: failed, upstream_62: failed, upstream_63: failed, upstream_64: failed, upstream_65: failed, upstream_66: failed, upstream_67: failed, upstream_68: failed, upstream_69: failed, upstream_70: failed}}
      one_success-no-success[failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      one_success-no-success[failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      one_success-no-success[failed,skipped]: {tasks: {upstream_2: failed}}
      one_success-no-success[failed,upstream_failed,skipped,skipped]: {tasks: {upstream_2: failed, upstream_3: failed}}
      one_success-no-success[failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_success-no-success[failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_success-no-success[upstream_failed,skipped,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed, upstream_4: failed}}
      one_success-no-success[upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_3: failed}}
      one_success-no-success[upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_success-no-success[upstream_failed,upstream_failed,skipped,skipped]: {tasks: {upstream_1: failed, upstream_2: failed}}
      one_success-no-success[upstream_failed,upstream_failed,skipped]: {tasks: {upstream_2: failed}}
      one_success-no-success[upstream_failed,upstream_failed,upstream_failed,skipped]: {tasks: {upstream_4: failed}}
      race-skip-first: {tasks: {a: failed, b: failed, join: upstream_failed}, run: failed}
      run-fails-beside-skipped-leaf: {tasks: {a: failed, b: failed}, run: failed}
      run-succeeds-with-all-skipped: {tasks: {a: failed, b: upstream_failed}, run: failed}
      short-circuit-never-runs: {tasks: {gate: upstream_failed, a: upstream_failed}, run: failed}
      skip-reaches-all-skipped: {tasks: {b: upstream_failed, c: skipped}, run: failed}
      skip-reaches-none-skipped: {tasks: {b: upstream_failed, c: success}, run: failed}
      skip-travels: {tasks: {a: failed, b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      skipped-task-does-nothing: {tasks: {b: upstream_failed, alert: success}, run: failed}
      soft-sensor: {tasks: {wait: failed, a: upstream_failed, b: upstream_failed}, run: failed}
  branch-must-name-a-direct-child:
    about: A branch that names a group, or a task further down, fails. dagprobe rejects any choice that is not a direct child.
    cases:
      branch-chooses-grandchild: {tasks: {a: upstream_failed, b: upstream_failed}, run: failed}
      branch-chooses-group: {tasks: {a: upstream_failed, b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      branch-chooses-inner-group: {tasks: {a: upstream_failed, b: upstream_failed}, run: failed}
      branch-chooses-outer-group: {tasks: {a: upstream_failed, b: upstream_failed, other: upstream_failed}, run: failed}
      branch-to-group: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed, other: upstream_failed, join: upstream_failed}, run: failed}
      branch-to-plain-group-with-always: {tasks: {route: failed, load: upstream_failed, notify: success}, run: failed}
      pair-branch-above-short-circuit: {tasks: {c: failed, a: upstream_failed, d: upstream_failed}, run: failed}
  branch-skips-a-join:
    about: A branch skips every direct child that it did not choose, even one that a chosen arm leads to.
    cases:
      branch-empty-arm: {tasks: {pick: success, a: success, join: skipped}, run: success}
      empty-arm-not-chosen: {tasks: {a: success, b: success, join: skipped}, run: success}
coverage:
  answered: 1091
  unsupported: 3548
  cases: eNrtXNty5DYO/Rc/Rw+peXDV/MwW3U13K1ZLvaI0jpPKvy9uvIAE1c5kk92tjVMVe4RDigRB3Ajq16fXcQ3bP1Y/eRf809enfXfO7fSfoz93+YP+2nf9DP+kp0zgnwyp2mWKS/+sO6tfIA//nJ803vxaHvauBlth9jQv3U35NLftvHPf8/9yj87p9+zx6f73z98/f//8/fNnaMB/s3LLuiw/NnpuNF+l8vQ7kzn5Ds3osmlS7+kPqHnpXzSpcsiPIMYkv396B3Nz5a+91/vxuF1l+2yL+HBZXer2eybZ9PUfk90jdtU/4o8VHlGxJq5wsJJb9X1+U/J7/uhO+YtFyX2fy+gKv+6/cKYH7nZHfO390lXun3N8/wf829jxf61qr6XWinI+tz//X3bl/uevyWdj23bqfzwwdfYDNVBl7tpgVXlubi/NwaH/8/TDU7j709PXX5/c6eTvmz8Pbnp3H2EY52EaN7+6abisy35/+vrqpuB/yMCbuw/uFSD41x0eaNzL6ubTdXjxYTz7CAlvI/xeh9W709WHYXLYnt6zjcsc6tan67IEwG3X1funr9u6Z9q26BEO7+N2leHX/QC2HOSw7jNMcTNg98nB1I0O1buRsuwbdBGGb27aPczoJ3+Cf83Ldh3nS+r5NHm3Dm7Y4Nd5eZ+hv2X2Nfkl+Bl6m8/+Z34rQsMGbLrVUOK4G1Z38ibp1Y0T/C9sFfXFT8s7NET6vnqTGq7Lug2ncT3tY9v+Y5nPsBI+zaVGMG+sCUb+Xt2W1hQY5df3MbRY4F8YXtzpDbh6W77BqhFnKhxOBEibC2/mO2EZSWyGsPl7aIjIal4QGBGsuQmAP7/BUPfZ/3x38ASk3t9e/GqCUSCWV+IQyw+0oGmY6OA9SguzwZwg4zb3BkA3vF+XifYRr9UBNvgNXg4j4bEWwnrQiLunpp9D4QugV9rduAZmK8AHP9zdiuI9AStCOwrhsRuuforLCYzDrXW6jtO5BycktrEBSnRY8kbangPBfNtsvsBSgF5AHkNT0mtdEMhb5C8wQqs+xmI3pGde/OuyeppQVIPLvjbbt8bjG6BrbDaNYQsGnNnLvQ0XmDYKFIIr7OzfhQ9XR0IHszuPpxqGb7QEMT3vTXWZpw/Zj30Kd+HDAUKWzpJCCwbG5Ki3OyhBkJOwg8UKDVBEN5yWuz96cTRV1NttDAG0kyXwgDuj+oVZBtIBZBcaEFoJtLLrrUcqlY1rR1NK9ZsHzUYSAobwZkJDuQHe3dEO4G3NG72j4pWB4D5nsBvAm9AsLGEf7Cf2B84WP0Wqo8Txy3Dv0fKGLtp4ybYAl7i1TBIHj/OskSgq/mwPiBnzAvo6cSeYEHwNGLmRx+OU8TsvnpcAdnq3MS5m4LbIu883ZFfEgcPyAEJ9kwJ92DmZUIQ2k30fGx22vS9xm+M7/OS/+dnAUH8PPJ0H1GV9U/YObUZHahtstIg2Pm0vUZa4HMPrutxgNda3jvoWh1i8q6jDo3wftVgmMOc4sm/kyxq6XpBhc+umzMlBt6XB++fud3ictQWbsaad3t1nfwIFCRsnvvIBnrcZqoLG/01YmQbEF/TvhEIdSxoUh+zmwZ8v+XX+dt8+kq+fw47Wl0UWfgyXHVZ1uO2gr2VDV4Bky5zIA7UINSpGJeyqRYPBzkzCJnd74MAoq07YTJO3cDL48+hu4FEfICAoCMt6CCjtVU2PDnIt5Bnn0VZdYINbRFKz4GI4UgvBQIAzCO3jYGilDRRGKmEgnurQqID41x1DAjdNsONni2swBBnRy4esPHsCrwaYPANA/bSM8wGZvVnt/deovuv/EEm8w3nTnpvdzXfbvstu5Z1qwVDsQhks+NCHHSy5GMOu6ETVWG+t0ofDrSNGrRf2VrInr219+tdxQukhbcX6SXoSxqDJKi061Sew5eLoPAYXUY2Sjddq8RX+CVABnpZ93lI8f4EV4rfz+2CEfnrljYFdTcuSX86KhZRqrQaYxDPYFnbJlCdNwQ3qromCX0N7F2FhIUrVewpnboUVXGccDLjnl/GbT8YqoSfyWWNcgQt7udKrmY3c2RiS75kbwr4a3At4bWXqQjiuV5DsFXB1PsGY3LlQo4pCgTElcRQV1n9KLskxgA04BPoXXwQ4glpQA+nQRChot52SISaM8+yT3zhix02vxL44rjq+EYjfhsuCOglXoVpRhmSC3UVBF3ehD9A+F5Pv63LeT7DO+7SN92n0oQPocDiSaXXJ1lYAHFX0Omq1IAgaXUjuDvpi5lx/gZ5ob9HLKJd0HVcLNc5kbVl6DHpnMkgST4/Cj2C1tWYK+7zrViii0ggFJYb2ZgqNcKIyKS8FHuJy/jDpvMvmZAy1FSMkcOU8kmty89sBKQY903gbu7iZTNRBR6sby+iOqOigpb2l7SLR2VTL6zkMKBzOBEFX2b2Ak/NSikpJJWmpB/86/gysJk1eEZb14jd2Id0Ke2G1F5PUfmkyaKuroC/jRO0pd46o4xwNaeA8QkVOaW0KfydXyQ0ukGyrziKlpRlepgWTZ+QnyLgr6EKZ1eDn3nPQU+hBVHRyumkhxcFtyTA58F3ydDQi0NqCC2ml8RmhwoSu+JOaMZcb+EshIBpHXFgMpsfCm0ILx0FCdhrO/tWBQtSrRvZXlHoet84nULaiCV1ld6ctnKwwCzq/t3aCdCPxzfiAwa23UOMkZ8DqZAbVxaFce7QS8RPGWqfUP42Bl0q5HhW8itoetIIocIFVLaZxNNWMtt7SacT5nS7PhYxGkDN5w087aJ8zu+82mmQpZu7y5BoZt5R2TAaewV64eVOug4nPQtdnY9WCRcGJMGiHCpMMhddVPZ/PQ07KKoVF9LhIVc7ToHEuTU6OimwkQekxz0k8eR0vECjnZtIhhYGiHS3J/TK9RETpPOWf2sOrEibudUqvPQDpBGyJkRVG0Oo7L+ulnwjD0iRcEgtDGS87QCvaNEyTcx2yoWYLNa8m11sA48LasQABy8x5dY5E9PYEgB4r97UUHL03MpLzsLYYal/3uDeZETB3v8UFq2Uogg4XTE4eHQYPKcSU9WvVUmqgAPFkkqK/elbkmcNAwQuYOwNNiU/9uAj2ImsstqXzv+qxnnU3AyCpy8orV0+jM0LmlIYUOsDzvlKI3uz2DDFSSxqALtH7CiIazO2SgRy7Hs4HmAO/JE6r+c5dpHPDOYa98ei+Blvcz4/FPJvH4BUy7UN1ItcDHY0FluSNUYbiK2DChhiv147N+obhOJkonMAIRmQ9F567pK1u7gM9LeKQJE1YHGrg580m4/m8yHsyCHHM3XyIqERyDMi5Y9P+4i/oP8HACp7KsRxnYTgtST0qpzyiKLlxpdx2HRxECCWZbwvJuJWWV7jAp45VpqaExIOEWs4LiKTqVfYz0mURpJRGBaB9iLChCs5svFqrHoK8K2RwD5qsOB1UUKg8H/bNvnOjKzVIkswPJiKoOn9coSaMDUUYa5HWSJzGTEeBPYScxlQ1FnqrSws+ZMhiWfl7ESXH+LbWKA6etbtkQ3pqpcTwqW2ybku7BHRw9orZU5himkKr90p4B2PEMxLe1qbGQtLxcW2nI1CUkRzSUMAs6fcyPsAaCImwogrSJxYorALAdGJxVFRAYJ/ndEHUs3JSlmGoVXP+RiQlGw7r3IHbiIsey45i3NspoFBtYrQzztsiaSrMvyxzoVKrBpy6l9PBqnCOofJi1qvVmWal76TBOI/hSqd4MP1tHZvhHmRFGIDprpZnksMoIxWGYwlhnJLOvzf5itwgyUhtfTosEw2d8puqCRAoPVPoCmlVappc1yMHiWl1fSn9qqVpMN/dKBlvrY1VywzqnFsyGg+lQj7UifO7NYuSK4hgtizv5w6vcrXQ2OoxhojIMSoWJtJC2ulT1Yp0l5hLyQS4S7uVOHO1LQss09ISpdiGVDHZ58ozFtye0mYii/BkRl3nJg8DzeJzcnvwn27Nr7VOXril9qxWf5/oEDUmRbEsTCsmboVZj2QcUAS6YlIW3nyCmfkIKMmVpR/vDnzKH38sS0BcLv/RpzCPsCq30QO3ubGIjIc8qOb1GYKBkCOQI8gv4/0BuTmaijBQZZSUpkFrm5MhWA9D2z3VC0mdbDypZOizZkFRFFH1+fw7FuH503x9fsjX58d8fT7m6/Pn+Pr8mK8VBAMgA/E5zn/5PD+//A6Z/vJoiF+OR1hCY/01Hdu2mbQWo2Oalq7y0ge47LEdgCrNXrBWw97Gw16W18rtLTGUDIne6DhjINoZOCHRRPSpmyqxJ3Ks1seRGNujJBu8LckHrNWwWh5KasuronJOh/ZE1VUeRucVAIs2DgEGi6TyncZn7MmS3BHREmJwUZGXeoAltZHHithRciXKYGJJvh8OvhWvktqRZAXZjqbXhFgtol0eVq3d5SnJneUpIQ2HK2JPxEtYT3mUmFbQFbVhE1N7IsqhUU++CmpfRgqQISIFdfXb+tGlGoOjjFJn72ea8dJMbKUy01qZLGnNWDNR53prYrM+1ZFmT94sWEfuLKixMhbMWGUT1mgTC2UuS4My+dygbKY2MHunayQJ+/0B1zpa3QDZkpkTMsKLQ1NrNOgO8FhvGqA+6xTKDCe7aFslW8geDx8raAtoMRsPe7ubKxONgcRTIUtJVAt2sDNtZG9z2mhrf9pIY+/ZwAOr0mnxeTYYgtcDtprSRhrrYwM7wlKDaWF7JtNGd6Q6d9IXggbTKr8GYrCbcwg9vcLXtHpDKKgd2SsQhqIvqY2MFcSGmQWtXcR7coGN6VJJVXdCBdVecwJQ350JZ8D9gGZwmsT2aGSZbHCyJPcksMSYnMnklqkltTv6zrzlDlBvaiW5w9US0kpKSTUmVpI7+y3fPLKGr/J9x+M0oAdK0YbXu9hCtdrQRjWq0IK1q61Rn4jcjQb2BrKArTilZTqQmgrSiHsLaBibEL2VB8Z0NUn+aEBviBXC2LYVoh2iLu9vR6jpxnoTcz/lEZZI40UF1dpEqI/nDymxgu43z4eNGiIZ/XTYWp17EIbrCepDHToQ5eMhDS8uG+X0upePIZRH1wmNSXo5CGXIgHVBGndZ3Xzm0aZOdUkzwahwzq23dHtdF/lmTPXJjPq0NANx3nka+hg8o+LJQGTPy0eXnQpfHVoayOKYeNyCtYnz3bJj6pxXUtPHy7xgGRSzN30AoRXKGrvWrIUZccExZWGbgfChMb4k3RMxZBJ0/4a7gotO3HAG1YonhhVKOM39yTdY657kEHBZY42rhUpHP0Vh2G2cheG4l/XuK755IvcuqnsOvDPNi358zlZdnRj2uTwCr8BZ3KkgT+q1T2MoD2sZGu9+4r7CInUdUdiYUhoYIRcV5JRWp+ELhHHGXFCTnrDJ+TY1fYihGaU+0s2FD8UWYSCf9/Lxmq7eKIvx1blb56yTHxc3vuvSthWYfvd8lhlT8uUzVOdYpWrSmpuCCoNCMismlI87HfNNl+ZRB4177+w+4jdXbgtdMXkI6fV2x1oBN9HnYo5onfZYkDYCBGtVp63hcUXOnWhYPrStBN2gGn3gNdpzrjzhXSkfEsHyU76sYjSI33wqym3syreqySeQRZdy7UUVckWYuq6HwFDvU8GlmzdaQzVkM3urYOwaAlvS7Z/QB6KoO3tIZFC9p/cevrU4CjyYIV5ZkaULHq9hpZIzlfNScLymxR8goastRziJVaR/jcQI66AYvwaAFoKp1EoKMay+8C9dhGpSY2WMYS4Q06ntY+LRUgud7HdbDaTppL75JFnVZQmKJzzO4HqOm1LZSKYruJNHl3VcpU5dlKrClZ8DCdsIM6oPcgtc/qyF4QWVuOorDNit/jROCdY1tonSFv4LKVa8ZfOGxTJIHJthy9cWAg16XsROEEsqJFet+ztViS+VO4Lucq4zYccr3kWOJpwv/rMC5k/4iIZrP80ie0guq/nivh/e7itg+LGFMqTbDK40qIPd0mB5bfSGaEDNp+VqaHHtDKuvuIoIl+PcIMcblZsd3h6ssebwElXyj9/yh+Yeoov5K6lk+T6BE/9C/mb5KQf5Sk/g2iV02ZYlE43bV8XXwzIOHWTZuQ2HUumeqyqdKbwsRrkVd39VFoEoWE6fvF9YXD+FCsElds64v5ECaxDd8paVLuFq4bw3+EtXy2p8a2Abff7cEQk/V9rpr+QhCksX1+UNL0EuPIG6xhRRML7y0zKOdhMGI1qZ1FB2eB+guQAOrxnnS+O/H1pcoqlb5fyHLKLKgKCooqTKjZZ2w1eARhFHOpeevkcF6auhMIiusuAtjso5jvTiYyDqkyuRnu9KZRKFZvhKumk9UyBqBsaoHdn2+KhP8RFAgsKo7RUODGx7can+jMI7Fy2R1xzQXUS1G9/22w9PxMhff/vtXyQUs2s=
