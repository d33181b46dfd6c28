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
  unsupported: 3547
  cases: eNrtXNty5DYO/Rc/Rw+peXDV/MwWu5ttK1ZLvaI0jpPKvy9uvIAE1c5kk92tjVMVe4RDigRxIwjq16fruIbtH6ufvAv+6evTvjvndvrP0Z+7/EF/7bt+hn/SUybwT4ZU7TLFpX/WndUvkId/zk8ab34tD3tXg60we5qX7qZ8mtt23rnv+X+5R+f0e/b4dP/75++fv3/+/vkzLOC/2bhlW5YfGz03lq8yefqdyZ18h2V02TWp9/QH1Lz0L5pUOeRHEGOS3z+9g7m58tfe6/143K7yfbZHfLisLnX7PZNs+vqPye4Ru+oficeKiKhYE1cEWCms+r64KcU9f1RT/mJRct8XMroirvsvnOlBuN0RX1tfusb9c4Hv/0B8Gzv+rzXttdRau5zP6ef/i1buf/6afHZv2079j29Mnf1ADVS5u3azqiI3t5fu4DD+efrhKdz9+enrr0/ufPb3zV8GN727jzCM8zCNm1/dNLysy35/+np1U/A/ZODN3Qd3BQj+dYcHGnda3Xx+HU4+jBcfIeFthN/rsHp3fvVhmBy2p/ds4zKHuvX5dVkC4LbX1funr9u6Z9q26BEO7+P2KsOv+wFsOchh3WeY4mbA7pODqRsdqncjZdk36CIM39y0e5jRT/4M/5qX7XWcX1LP58m7dXDDBr8uy/sM/S2zr8mn4Gfobb74n/mtCA0bsOlWQ4njbljd2Zukqxsn+F/YKurJT8s7NET6vnqTGl6XdRvO43rex7b9xzJfYCV8mkuNYN5YE4z8fXVbWlNglF/fx9BigX9hOLnzG3D1tnyDVSPOVDicCJA2F97Md8IyktgMYfP30BCR1bwgMCJYcxMAf36Doe6z//nu4AlIvb+d/GqCUSCWK3GI5Qda0DRMdPAepYXZYE6QcZt7A6Ab3l+XifSI1+oAG/wGL4eR8FgLYT1oxN1T08+h8AXQK2k3roHZCvDBD3e3onhPwIrQjkJ47IZXP8XlBMahap1fx+nSgxMS29gAJToseSOp50Aw3zabX2ApwC4gj6Ep2bUuCOQt8hcYoU0fY7EbsjMnf11WTxOKZnDZ10Z9azy+AbrGZtMYtmDAmb3c2/AC00aBQnCFnf278OHVkdDB7C7juYbhGy1BTM97U13m6UP0sU/hLnw4QMjSWVJowcCZHPV2ByMIchJ28FihAYrohvNy90cvjq6KeruNIYB1sgQecBc0vzDLQDaA/EIDQi+BXna99UilsXHtaEqpfvNg2UhCwBHeTGgoFeDdHWkAqzUresfEKwfBfc7gN4A3oVlYwj7QJ44HLhY/RaqjxPHLUPdoeUMXbbxkW4BL3FomiYPHedZIFBV/sQfEjDmBvU7cCSYEXwNObuTxOOX8LovnJQBN7zbGxQzcFnn3+YYcijgIWB5AqG8yoA87JxeK0Gay72Njw7b3Jao5vsNP/pufDQz19yDSeUBd1jfl79BndKS2wUaPaOOTeomxxOUYrutyg9VY3zrmWwJiia6iDY/yfdRimcCd48i+USxr2HpBhs2tm3InB92WDu+fu9/hcbYW7Maadlq7L/4MBhIUJ77yAZ7VDE1BE/8mrEwD9hf074RCG0sWFIfs5sFfXvLr/O2+faRYP2872lgWWfgxvOywqsNtB3stCl0Bki9zIg/UItSouCvhUC06DA5mEjaF2wNvjLLpBGWavIWTwV9Gd4OI+gABm4KwrIeA0l/V9Bgg10KecR591QsouEUkMwshhiOzEAwEBIPQPg6GVtpA4U4lDMRTvTUqIP6645bATRNo/GxxDYYgIzp9yMpzJHA1wBQZAOqnZZwPyBzN6ui/RvVD/4dI4h3Om3Rudjffbfsu2sqaasFQ7EK5WfChDztYcnGGXdGJprFWrTKGQ9URp9bb9layJ69tY/rrOKH0kLVi+yQ9CWPQZZUeneoT2HPx7jxuLqIZJR+vzeIV/glQAZ6Xfd7Sfv4FVojfzu+DEfrpyoqBXU3Lkl/OhoWMam0GmMQz2BYOyVQkTZsbtF0TbX4N611sCwtRqt5TBHMrrOA642AgPH8Zv/nkrBIa1WNwJwi+ygyEME4vBLkdYM58hq7dpbCGikL7W8rFKCos45Qii2MA+2HYr7/4Yp8iqAUNid5hCAXdr1OiwIRxnn0K/0bsuOl1QrmO46q3KQLx2/CyoGlBZlYLw5BMsLso6OL1+wAdOjH5vi6X/Qwucp+28T6NPnQAHQ5HMq0uucwKgKOKwUOt3YKg0YUUtWBIZc71F+iJVIReRimh13G1UONMTpOlx6B3JoMkCdhoFxGsttZMQV270YEiKsUuKHGHbmbCCCeWj9JLEOgtlw+Tzlo2J5+mnREhgSuXkSKMm98OSHHvMo23sYubydMcdLS6sdykERXjrKRb2r0RnT2uvJ6j+SJuTBCMeN0JYpVTKSollaSlHvx1/BlYTQa5Iizri984EnQr6MJqLyZZ79Lyk6qrvVvGidlTURlRxzn6w8DpgIqcstO0i51cJTe4QKJWnUVKSzOcpgVzYOTuZdwVdKEEafBz7znYKQwEKjrFzrSQEqe2ZJgchCB5OhoRaG0hErSy8YxQ0X5X/MnMmMsN/KWdHPo4XFjcE49FUITekWP97Psv/urAIOpVIzcqRj2PW6cFKOnQ7EBFu5MKJ2fKgs7vrWMZ3UhCLD4ncOst1DjZ+rM5mcF08Y6sPSGJ+Am3TOfUP42Bl0pFEBW82nw9aAWbuQVWtZjG0VQz2npLpxGnabo8FzI6QU7IDT/tYH0uHIXbaJKlmIDLk2tk3DLaMad3AX/h5k2FDiY+C12fjVULFgUnwqADKswVFFFX9Xy+DDm3qgwW0eMiValLg8YpMTkAKpKKBKXHPCcJyHXYT6CcYklnDQaKNFpy9GWWiIjSeUojtWdQJUyi5JQlewDSedQSIyuMoNV3XtbLIhGGpUm4JB6GElf2Pqto0zBNjmfIh5ot1LyalG0BjAtrh/QELBPg1XEQ0dtEPj1W4WspOFo3MpLTqbYY6lj3uDeZETB3v8UFq2Uogg4XTA4QHW4e0k5R1q81S6mBAsQDRtrE1bOiyBwGClHA3Bloyl/qx8WeLbLGYls6xqse61l3N/KSgayicvU0BiPkTmlIoQO87CvttBttzxAjQ6QBGBK9ryCiwVSXDKSjreP5AHPgl+zTar5zF+n4bxZtSSfwNdjifn4s7tk8za6QSQ/VwVoPdDQWWJI3RhmGr4AJG+J+vQ5s1jfcjpOLwgmM4ETWSxG5S/bp5j4w0iIOSe6DxaEGft5tMp6PfbwnhxDH3E1riEmkwICCO3btJ/+C8RMMrOCpnK5xMoWzi9SjCsojipIbr5SirjcHEUK54ttCMm5l1xUu8OFhlXApIfE8oJbzAiIZd5XEjHRZBKmIURvQPkTYUG3ObLxaqx6CoitkcA+avDidN9BWeT7sm2PnxlZqkOSKH0xEUHUauEJNuDcUYaxFWiNxGjOd6PUQcqhSlUpoVZcWfFaQxbKK9yJKTuNtq1GcH+twyYb0zEqJ4cPX5N2Wdgno/OuKSVCYYppCa/dKeAdj7Gdke1u7GgtJp8C1n45AMUZy1kIbZsmil/sDLGWQHVY0QfrgAYVVAJhOLE58CgjoeU4XRDsrB14ZhlY1529EUrLjsI4PuI2E6LF6KO57O3UQqk3c7YzztkiaCvMvy1yY1KoBZ+DlkK+qf2OovJjtanU0Wdk7aTDOY3ilwziY/raOzXAPsiIMwHRXyzPJYZQ7FYZjJWCckk6jN/mK3CDJSO19OiwTC53ym6oJECg9U9gKaVVamlyeI+eBaXV9Kf2qpekw390oGW9tjVXLDOocPzIaz5ZCPpuJ87s1i5ILgWC2LO+XDq9y0c/Y2jGGiMgxKtYX0kLa6VPVimyXuEvJBLiXVpU4c7UtCyzT0hKlZoZMMfnnKjIW3J7SZiKL8GRGW+cmDwPN4nN2e/Cfbs2vHUMaSNVSR1arv090FhqToljdpQ0Tt8KsR3IOKAJdMSnrZz7BzHwElOTKso93BzHljz+WlRwuV/HoU5hHWJXb6IHb3FhExkMeNPP6DMFAyBHIEeSX8f6A3BxNRRiYMkpK06C1z8kQLGshdU9lP1LuGg8cGfqsWVDUNlR9Pv+ORXj+NF+fH/L1+TFfn4/5+vw5vj4/5msFwQ2Qgfgc5798np9ffodMf3k0xC/HIyyhsYyajm3bTFqL0Xualq7y0ge4HLEdgCrLXrBWw97Gw16WaxX2lhhKhsRodJxxI9oZOCHRRfSpm6qUJ3IsuseRGOpRkg3eluQD1mpYLQ8lteVVUQCnt/ZE1cUaRucVAGsvDgEGi6SAncZn6GRJ7ohoCTG4qMhLPcCS2shjRewYuRJlMLEk3w8H34pXSe1IsoJsR9Nrtlgtol0eNq3d5SnJneUpIQ2HK2JPxEtYz3iUmFbQFbVhE1N7Ispbo558FdS+jBQgQ0QK6uq39aNLNQZHGaWO7mea8dJMbKUy01qZLGnNWDNR53prYrM+1ZFmT94sWEfuLKixMhbMWGUT1lgTC2UuS4My+dygbKY2MFvTNZKE/f6Aax2rboBsycwJGeHFoas1GnQHeGw3DVCfdQplbie7aNskW8geDx8baAtoMRsPe7vKlYnGQOKpkGUkqgU70Ewb2VNOG23pp400dM8GHniVTovPs8EQvB6wtZQ20lgfG9gRlhpMC9tzmTa6I9W5k74QNJjW+DUQg92cQ+jZFb5t1RtCQe3IXoEwDH1JbWSsIDbMLGjtIt5TCGxMl0qquhMqqPaaE4D67kw4A+4HNIPTJLZHI8tkg5MluSeBJcbkTCa3TC2p3dF35i1XeXpTK8kdrpaQVlJKqjGxktzRt3yByBq+yvcdj9OAHhhFG15rsYVqraGNakyhBWtXW6M+sXM3GtgKZAFbcUrLdCA1FaQR9xbQMDYheisPjOlaknz3vzfECmGobYVoh6jL+9sRarqx3sTcT0WEJdJ4UUG1lAjt8fwhJVbQ/eb5sFFDJKOfDlurcw/CcD1BfahDB6J8PKThxZ2hnF738k2D8ug6oTFJLwehDBmwLkjjXlY3X3i0qVNd0kwwKpxz6y1dQtdFvhlTffmiPi3NQJx3noY+Bs+oeDIQ2XP66LJT4atDSwNZHBOPW7CUOF8RO6bOeSU1fXyZFyyDYvam7xi0Qllj15q1MCMuOKYsbDMQPjTGl6R7IoZMgu3fUCu46MQNFzCteGJYoYTT3J98SrXuSQ4BlzXWuFqodPRTFIbdxlkYjrqsta/4dIncu6juObBmmvf1+Jytujox7HN5BF6Bs7hTQZ7Ua5/HUB7WMjRe4US9wiJ1vaOwMaU0MEIuKsgprU7DFwjjjLmgJjthk/OlaPqeQjNKfaSbCx8KFWEgn/fy8Zqu3iiL8dW5W+eskx8XF7fr0rYVmH73fJYZU/LlMzTnWKVq0poLfwqDQjIrJpSPOx3zTZfmUQeNundxH/HTKbeFrpg8hPR6u2OtgJvoqy9HtE57LEgbAYK1qtPW8Lgi5040LB/aVoJuUI0+8DbsJVeesFbK90Cw/JQvqxgN4qebinIbu/KtavIJZNGlXHtRhVwRpq7rITDUeiq4dPNGW6iGbGZvFYxDQ2BLuv0T+kAUdWcPiRyq9/Tew7cWR4EHM8QrK7J0weM1rFRypnJeCo7XtPg7InS15QgnexXpXyNxh3VQjF8DwArBVGojhRg2X/iXLkI1qbEyxnAXiOnU9jHxaKmFTv67rQbSdDLffJKs6rIExRMeZwg9x02ZbCTTTdrJY8g6rlKnLkZV4cqveoRthBnVB7kFLn+dwoiCSlz1MQXsVn/hpgTrGttEaQv/hRQr3rJ7w2IZJI7NsOWjCYEGPS/iJ4glFZKr1v2dqsSXKhzBcDnXmXDgFe8iRxfO9/fZAPOXeMTCtV9YER2Sy2q+uO+Ht/sKGH4zodzSbQZXGtSBtjRYXhutEA2o+UJcDS2unWH1FVcR4XJcGuR4o3Kzw9uDNdYcXqJK/vFb/l7cQ3QxfyWVLN9nCOJPFG+WX2SQj+0Erl3CkG1ZMtG4fVV8BCzjMEAWzW04lEr3XFXpTNvLYpRbcfdXZRGIguX0KfqFxfVTqBBcYueM+xtpYw2iW96y0iVcLZx1gz9YtazGJwO20eevFpHwc6Wd/tgdorB0cV3e8BLkwhOoa0wRBeMrvxDjSJtwM6KNSQ3lgPcBmgvg8JpxvjT++6HFJZq6Vc5/yCKqDAiKKkqq3GhpFb4CNIY40rn09D0aSF8NhUF0lQVvcVTBcaQX3/RQX06J9HxXKpNoa4avpJvWM21EzY0xWkf2PT7aU3wEkKAwSr3CgYNtLy7Vn1F456IlipoDhotoduPbfvvhiRj562+//QvDmp5T
