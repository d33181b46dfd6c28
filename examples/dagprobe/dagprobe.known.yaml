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
  unsupported: 3545
  cases: eNrtXNty5DYO/Rc/Rw+peXDV/MwW3U13K1ZLvaI0jpPKvy9uvIAE1c5kk92tjVMVe4RDigRxIwjq16fXcQ3bP1Y/eRf809enfXfO7fSfoz93+YP+2nf9DP+kp0zgnwyp2mWKS/+sO6tfIA//nJ803vxaHvauBlth9jQv3U35NLftvHPf8/9yj87p9+zx6f73z98/f//8/fNnWMB/s3HLtiw/NnpuLF9l8vQ7kzv5DsvosmtS7+kPqHnpXzSpcsiPIMYkv396B3Nz5a+91/vxuF3l+2yP+HBZXer2eybZ9PUfk90jdtU/Eo8VEVGxJq4IsFJY9X1xU4p7/qim/MWi5L4vZHRFXPdfONODcLsjvra+dI375wLf/4H4Nnb8X2vaa6m1djmf08//F63c//w1+ezetp36H9+YOvuBGqhyd+1mVUVubi/dwWH88/TDU7j709PXX5/c6eTvmz8Pbnp3H2EY52EaN7+6abisy35/+vrqpuB/yMCbuw/uFSD41x0eaNzL6ubTdXjxYTz7CAlvI/xeh9W709WHYXLYnt6zjcsc6tan67IEwG3X1funr9u6Z9q26BEO7+N2leHX/QC2HOSw7jNMcTNg98nB1I0O1buRsuwbdBGGb27aPczoJ3+Cf83Ldh3nS+r5NHm3Dm7Y4Nd5eZ+hv2X2Nfkl+Bl6m8/+Z34rQsMGbLrVUOK4G1Z38ibp1Y0T/C9sFfXFT8s7NET6vnqTGq7Lug2ncT3tY9v+Y5nPsBI+zaVGMG+sCUb+Xt2W1hQY5df3MbRY4F8YXtzpDbh6W77BqhFnKhxOBEibC2/mO2EZSWyGsPl7aIjIal4QGBGsuQmAP7/BUPfZ/3x38ASk3t9e/GqCUSCWV+IQyw+0oGmY6OA9SguzwZwg4zb3BkA3vF+XifSI1+oAG/wGL4eR8FgLYT1oxN1T08+h8AXQK2k3roHZCvDBD3e3onhPwIrQjkJ47Iarn+JyAuNQtU7XcTr34ITENjZAiQ5L3kjqORDMt83mCywF2AXkMTQlu9YFgbxF/gIjtOljLHZDdubFvy6rpwlFM7jsa6O+NR7fAF1js2kMWzDgzF7ubbjAtFGgEFxhZ/8ufLg6EjqY3Xk81TB8oyWI6Xlvqss8fYg+9inchQ8HCFk6SwotGDiTo97uYARBTsIOHis0QBHdcFru/ujF0VVRb7cxBLBOlsAD7ozmF2YZyAaQX2hA6CXQy663Hqk0Nq4dTSnVbx4sG0kIOMKbCQ2lAry7Iw1gtWZF75h45SC4zxn8BvAmNAtL2Af6xPHA2eKnSHWUOH4Z6h4tb+iijZdsC3CJW8skcfA4zxqJouLP9oCYMS9grxN3ggnB14CTG3k8Tjm/8+J5CUDTu41xMQO3Rd59viGHIg4ClgcQ6psM6MPOyYUitJns+9jYsO19iWqO7/CT/+ZnA0P9PYh0HlCX9U35O/QZHaltsNEj2vikXmIscTmG13W5wWqsbx3zLQGxRFfRhkf5PmqxTODOcWTfKJY1bL0gw+bWTbmTg25Lh/fP3e/wOFsLdmNNO63dZ38CAwmKE1/5AM9qhqagiX8TVqYB+wv6d0KhjSULikN28+DPl/w6f7tvHynWz9uONpZFFn4Mlx1WdbjtYK9FoStA8mVO5IFahBoVdyUcqkWHwcFMwqZwe+CNUTadoEyTt3Ay+PPobhBRHyBgUxCW9RBQ+quaHgPkWsgzzqOvuoCCW0QysxBiODILwUBAMAjt42BopQ0U7lTCQDzVW6MC4l933BK4aQKNny2uwRBkRC8fsvIcCbwaYIoMAPXTMs4HZI5mdfRfo/qh/0Mk8Q7nTTo3u5vvtn0XbWVNtWAodqHcLPjQhx0suTjDruhE01irVhnDoeqIU+tteyvZk9e2Mf3rOKH0kLVi+yQ9CWPQZZUeneoT2HPx7jxuLqIZJR+vzeIr/BOgAjwt+7yl/fwFVojfzu+DEfrplRUDu5qWJb+cDQsZ1doMMIlnsC0ckqlImjY3aLsm2vwa1rvYFhaiVL2nCOZWWMF1xsFAeH4Zv/nkrBIa1WNwLxB8lRkIYZxeCHI7wJz5BF27c2ENFYX2t5SLUVRYxilFFscA9sOwX7/4Yp8iqAUNid5hCAXdr1OiwIRxnn0K/0bsuOl1QrmO46q3KQLx23BZ0LQgM6uFYUgm2F0UdPH6fYAOnZh8X5fzfgIXuU/beJ9GHzqADocjmVaXXGYFwFHF4KHWbkHQ6EKKWjCkMuf6C/REKkIvo5TQdVwt1DiT02TpMeidySBJAjbaRQSrrTVTUNdudKCISrELStyhm5kwwonlo/QSBHrL+cOks5bNyadpZ0RI4Mp5pAjj5rcDUty7TONt7OJm8jQHHa1uLDdpRMU4K+mWdm9EZ48rr+dovogbEwQjXvcCscpLKSollaSlHvzr+DOwmgxyRVjWi984EnQr6MJqLyZZ79Lyk6qrvVvGidlTURlRxzn6w8DpgIqcstO0i51cJTe4QKJWnUVKSzO8TAvmwMjdy7gr6EIJ0uDn3nOwUxgIVHSKnWkhJU5tyTA5CEHydDQi0NpCJGhl4xmhov2u+JOZMZcb+Es7OfRxuLC4Jx6LoAi9I8f62fef/asDg6hXjdyoGPU8bp0WoKRDswMV7U4qnJwpCzq/t45ldCMJsficwK23UONk68/mZAbTxTuy9oQk4ifcMp1S/zQGXioVQVTwavP1oBVs5hZY1WIaR1PNaOstnUacpunyXMjoBDkhN/y0g/U5cxRuo0mWYgIuT66Rcctox5zeGfyFmzcVOpj4LHR9NlYtWBScCIMOqDBXUERd1fP5POTcqjJYRI+LVKUuDRqnxOQAqEgqEpQe85wkINdhP4FyiiWdNRgo0mjJ0ZdZIiJK5ymN1J5BlTCJklOW7AFI51FLjKwwglbfeVkvi0QYlibhkngYSlzZ+6yiTcM0OZ4hH2q2UPNqUrYFMC6sHdITsEyAV8dBRG8T+fRYha+l4GjdyEhOp9piqGPd495kRsDc/RYXrJahCDpcMD5A5PWKG0U5L6Q9WT1ICrThveDU5857UzpSPy62YHGmFhfSqVz1WE+iuy+XhGIVZKunMbYg70hDCh3geV9p49wob4YYCR8NwAjnfQWJC6b0ZyCdVB3PB5gDv2TbVfOdu0inebMIfzpQr8EW9/Nj8bbm4XSFTGqlzsl6oKOxwJK8McqwYwVM2BC333Wcsr7h7po8Dk5gBJ+wnotAXJJJN/eBgRNxSFIZLA418PNekPF8iuM92fc45m6WQiwc+XmK1dhTv/gLhkMwsIKncljGuRFOFlKPKsaOKMpVXCnjXMf6EUKp39tCMm4lyxUu8FlglT8pITG9X8t5AZEEuspJRrosghS4qP1kHyJsqPZaNl6tVQ9BwRIyuAdNTpmOD2jnOx/2zaFwYys1SFK/DyYiqDqrW6Em3OqJMNYirZE4jZkO6HoIOSOpKh+0qksLTv1nsazCt4iSw3XbahTHwTr6sSE9s1Ji+Cw1ebelXQI6znrFnCZMMU2htXslvIMxtieyW61djYWkQ916NxCBYozk6IT2v5IUL8N9rEyQDVM0QfocAYVVAJgdLA5wCgjoed79Rzsr51cZhlY1p2NEUrLjsE4DuI1E3LEYKG5jO2UNqk3cvIzztkjWCdMpy1yY1KoBJ9TlzK4qZ2OovJjtanXSWNk7aTDOY7jS2RpMf1vHZrgHSQ4GYPaq5ZmkJMqNB8OxsC9OSWfFm/RDbpBkpPY+HZaJhU7pStUECJRtKWyFtCotTa62keO9tLq+lH7V0nSY726UBLa2xqplBnVOExmNR0UhH7XE+d2aRcl1PTBblvdzh1e5hmds7RhDROQYFcsFaSHtbKhqRbZL3KVs7N2lVSVORG3LAsu0tEQpgSFTTP65iowFt6csmMgiPJnR1rnJw0Cz+JzcHvynW/Nrx5AGUrXUkdXqYdt/yuEKFWtpw8StMImRnAOKQFdMynKYTzAzn+gkubLs491BTPnjj2VhhstFOfpQ5RFWpSp64DbVFZHxzAbNvD4SMBByonEE+WW8PyA3J00RBqaMcsw0aO1zMgSrVEjdUxWPVK/G80OGPmsWFKUKVZ/Pv2MRnj/N1+eHfH1+zNfnY74+f46vz4/5WkFwA2QgPsf5L5/n55ffIdNfHg3xy/EIS2isiqZT2DYx1mL0nqalqzTzAS5HbAegyrIXrNWwt/Gwl+W1CntLDCVDYjQ6zrgR7QyckOgi+tRNFb4TOdbQ40gM9SjJBm9L8gFrNayWh6JiTW/eiaqrK4zmFQCLJQ4BBhOk4pzGZ2hdSe4IYQkx+KTISz3AktpIXEXsmLESZTCxJN8PB98KUEntyKqCbEfTazZRLaJdHjae3eUpyZ3lKSENhytiT4hLWM88lJhW7RW1YRNTeyLKm5+efBXUvowUIENECurqt/WjSzUGRzmjjnZnmvHSTGylMtNamSxpzVgzUWdza2KzPtUZZE/eLFhH7iyosTIWzFhlE9ZYEwtlLkuDMvncoGymNjBb0zWShP3+gGsdq26AbMnMKRfhxaEzNRp0B3hsNw1Qn3UKZW4Yu2jbJFvIHg8fG2gLaDEbT2e7ypWJxkDiuY9lJKoFO9BMG9lTThtt6aeNNHTPBh54lU6Lz7PBELwesLWUNtJYHxvYEZYaTAvbc5k2uiPVuZO+EDSY1vg1EIPdnCXo2RW+HtUbQkHtyF6BMAx9SW1krCA2zCxo7SLeUwhsTJdqoLoTKqj2mhOA+u5MOAPuBzSD0yS2RyPLZIOTJbkngSXG5Ewmt0wtqd3Rd+Ytd296UyvJHa6WkFZSSqoxsZLc0bd848cavsroHY/TgB4YRRtea7GFaq2hjWpMoQVrV1ujPrE3NxrYCmQBW3FKy3QgNRWkEfcW0DA2IXorD4zpWpJ8Wb83xAphqG2FaIeo6/HbEWq6sd7E3E9FhCXSeFFBtZQI7fH8ITVR0P3m+ThRQyRnn45Tq5MNwnDFQH1sQ0eefACk4cUln5xA9/IRgvJwOqExDS9HnQwZsPJH4y6rm8882tSprkEmGFW6ufWWbo3rqtyMqT5VUZ+HZiDOO09DH3RnVMz9R/a8fHTZqfDVsaSBLA6Cxy1YSpzvdB1T57ySmj5e5gULnZi96cMDrVDW2LVmLcyIK4Qpz9oMhI+F8SXpYochk2D7N9QKLitxwxlMK54JVijhNPcn3z6te5JjvmWNRakWKh3uFKVft3EWhqMua+0rvjUiFyWqiwmsmeYFOz5Jq+46DPtcHnJX4CzuVzdfvBRYn8ZQHscyNN65RL3CqnK9o7AxpTQwQm4WyDmsTrQXCOMUuaAmO2GT8y1m+gBCM0p9aJtLGwoVYSCf6PIBmq7PKKvn1cla5zSTHxc3revitRWYfvd8WhmT7uUzNOdYVmrSmht6CoNCMismlI87HfPVlOZRB426d3Yf8Vsnt4XuhDyE9Hq7YzWAm+gzLUe0TnssORsBgsWl09bwuCLnTjQsH8tWgm5QjT7w+uo515awVsoHPLDAlG+XGA3it5aKghq7tq1q8glk0aXcU1GlWhGm7tchMNR6Krh0VUZbqIZsZm8VjENDYEu6rhP6QBR1Zw+JHKr39N7DtxaHfQczxDsmsnTB472pVFSmcl4Kjveq+MMfdBflCCd7FelfI3GHdVA9XwPACsFUaiOFGDZf+JcuMzWpsfbFcBeI6VTvMfFoqYVO/rut99F0Mt98VqwqrwTFEx5nCD3HTZlsJNPV18ljyDquUlguRlXhys9whG2EGdVHtQUuf07CiIJKXPX1A+xWf5KmBOsq2kRpK/WFFGvasnvDchgkjs2w5SsHgQY9L+IniCUVkuvS/Z3qwJcqHMFwOVeScOAVLw9HF84X7tkA86dzxMK1n0QRHZLbZb64oIfX8QoYfuSg3NJtBlca1IG2NFheG60QDaj5pFsNLe6JYX0V1wnhcpwb5HijgrLD63411hxeokr+8Vv+wNtDdDF/JZUs3ycI4l8o3iw/oSBfxwlcnYQh27JkonFdqvhqV8ZhgCya23AoFee5qpaZtpfFKLfisq7KIhAFC+ZT9AuL66dQIbiIzhk3NNLGGkS3vBali7RaOOsGf2FqWY07/tvo82eGSPi5lk5/nQ5RWJy4Lm94a3HhCdRVpIiC8ZWfdHGkTbgZ0cakhnLA+wDNJW54Lzjf8v790OKaTN0q5z9kEVUGBEUVJVXurLQKXwEaQxzpXFz6Hg2kr4bCILqsgvc0quA40ouPcKhPnUR6vtyUSbQ1w1fS1eiZNqLmxhitI/seH+0pPgJIUBilXuHAwbZXk+rvHrxzWRJFzQHDRTS78W2//fBEjPz1t9/+BTdegW0=
