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
  answered: 1092
  unsupported: 3551
  cases: eNrtXNtu5DYS/Rc/Rw/BPBiYn1nQ3XS3YrXUK0rjOEH+fevGS5FFtTPZZHexcYDYozqkyGKxrqR+fXod17D9Y/WTd8E/fX3ad+fcTv85+nOXP+ivfdfP8E96ygT+yZCqXaa49M+6s/oF8vDP+Unjza/lYe9qsBVmT/PS3ZRPc9vOO/c9/y/36Jx+zx6f7n///P3z98/fP3+GBvw3K7esy/Jjo+dG81UqT78zmZPv0Iwumyb1nv6Ampf+RZMqh/wIYkzy+6d3MDdX/tp7vR+P21W2z7aID5fVpW6/Z5JNX/8x2T1iV/0j/ljhERVr4goHK7lV3+c3Jb/nj+6Uv1iU3Pe5jK7w6/4LZ3rgbnfE194vXeX+Ocf3f8C/jR3/16r2WmqtKOdz+/P/ZVfuf/6afDa2baf+xwNTZz9QA1Xmrg1Wlefm9tIcHPo/Tz88hbs/PX399cmdTv6++fPgpnf3EYZxHqZx86ubhsu67Penr69uCv6HDLy5++BeAYJ/3eGBxr2sbj5dhxcfxrOPkPA2wu91WL07XX0YJoft6T3buMyhbn26LksA3HZdvX/6uq17pm2LHuHwPm5XGX7dD2DLQQ7rPsMUNwN2nxxM3ehQvRspy75BF2H45qbdw4x+8if417xs13G+pJ5Pk3fr4IYNfp2X9xn6W2Zfk1+Cn6G3+ex/5rciNGzAplsNJY67YXUnb5Je3TjB/8JWUV/8tLxDQ6Tvqzep4bqs23Aa19M+tu0/lvkMK+HTXGoE88aaYOTv1W1pTYFRfn0fQ4sF/oXhxZ3egKu35RusGnGmwuFEgLS58Ga+E5aRxGYIm7+Hhois5gWBEcGamwD48xsMdZ/9z3cHT0Dq/e3FryYYBWJ5JQ6x/EALmoaJDt6jtDAbzAkybnNvAHTD+3WZaB/xWh1gg9/g5TASHmshrAeNuHtq+jkUvgB6pd2Na2C2Anzww92tKN4TsCK0oxAeu+Hqp7icwDjcWqfrOJ17cEJiGxugRIclb6TtORDMt83mCywF6AXkMTQlvdYFgbxF/gIjtOpjLHZDeubFvy6rpwlFNbjsa7N9azy+AbrGZtMYtmDAmb3c23CBaaNAIbjCzv5d+HB1JHQwu/N4qmH4RksQ0/PeVJd5+pD92KdwFz4cIGTpLCm0YGBMjnq7gxIEOQk7WKzQAEV0w2m5+6MXR1NFvd3GEEA7WQIPuDOqX5hlIB1AdqEBoZVAK7veeqRS2bh2NKVUv3nQbCQhYAhvJjSUG+DdHe0A3ta80TsqXhkI7nMGuwG8Cc3CEvbBfmJ/4GzxU6Q6Shy/DPceLW/ooo2XbAtwiVvLJHHwOM8aiaLiz/aAmDEvoK8Td4IJwdeAkRt5PE4Zv/PieQlgp3cb42IGbou8+3xDdkUcOCwPINQ3KdCHnUeOk08xnJZ93tAOQKurA022OVjkc9MI7S7233DofWwU3/a+RN2AA/OT/+ZnA0P9PXCPHlCX9U0ZSTQ0HVFvsNGM2vi0J0XD4hoOr+tygyVc3zo6X7xoccmi4o+b4qjFMoEPgCP7Rg6wYSAESQukbNBBt6WV/Ofud3icVQzbvqadVglnfwKtCrstvvIBnvcm6o/GaU5YmQYEJfTvhELFTGoXh+zmwZ8v+XX+dt8+UoCQY5XWAUYWfgyXHVZ1uO0g46IFKkAygE7kgVqEGhVDGfbvopVhDyhh837iaCrrW9iBk7dwMvjz6G7ghh8gIJIIy3oIKI1cTY9edS3kGefRwF1gg1tE0s2sHtCXMRDgQUL7OBhaaQOF4U0YiKc6niog/nXHOMJNE+z42eIaDEFG9PIhK8/uw6sBJncCUD8t43xAZhdYhww1qh8vPEQS73DetOdmd/Pdtu+yW3mnWjAUu1BGGD70YQdLLha0KzpRNdZbq3T8cOuIJezFypXsyWvbQOB1nFB6SFuxfpKehDFo50o3gA41sLnjkD5GJFGNkmOg1eIr/BOgAmSzF5MAF1ghfju/D0bop1feGNjVtCz55axYSKnWaoBJPINtYT9Oud8UEaHumihiNrR3EUsWolS9p/AAV1jBdcbBgE9/Gb/5ZKwSeiJHNwYjuLCXK72a2cidjSE5rLkh7KvBvYCrV+Y7hON6BcleAVfnE4zJnQs1qigUTVPmR1Fh/afkxxwD2IBPy3zxRVQkqAU1kI5nhIJ22ykZYsI4zz45myN23PRK7IvjqoMigfhtuCyok3AVqhVlSCbYXRR0cRf6AO1zMfm+Luf9BOu8T9t4n0YfOoAOhyOZVpdsbQXAUUWvo1YLgqDRheTuoC9mzvUX6In2Fr2MElDXcbVQ40zWlqXHoHcmgyTx9ChmCVZba6awz7tuhSIqjVBQYj7AzLsRTlQmJbPAQ1zOHyadd9mcjKG2YoQErpxHck1ufjsgxUhpGm9jFzeTiTroaHVjGRISFR20tLe0XSQ6m2p5PYcBhcOZIOgquxdwcl5KUSmpJC314F/Hn4HVpMkrwrJe/MYupFthL6z2YpLaL00GbXUVKWacqD3lzhF1nKMhDZx8qMgpF04x8+QqucEFkm3VWaS0NMPLtGDGjfwEGXcFXSgdG/zcew56Cj2Iik5ONy2kOLgtGSYHvkuejkYEWltwIa3cPyNUmNAV/yqaEB9NYpd2aUgrmdIBy0ERI9pSlAMM2MfC+UKDyDFF9jHO/tWB/tSLTOZabECeps5ZUEakiXRFGaQdn4w27wt+b+0z6UbiynERw623UOMkL8HaZwZNx5FfW76J+AlDs1Pqn8bAK6s8lQpuLUu/FQSNCwhBMY2jqWa09ZZOI84hdXkuZLSZnC0cftpBWZ3Z27fRJEsxO5gn12wJS8fHhOMZzIubN+VpmPgsdH02Vi1YFJwIg/a/MCdROGnV8/k85MSv2kREj4tU5VUNGmePpDpVZDwJSo95TuL46/CCQDmVkwohBop2tBQQyhQWEaXzlONqC2QlTLzxlMJ7ANJJ3hIjK4yg1Xde1stWEYalSbgkBokSZHY8V7RpmCa1IzK5Zgs1ryafXADjwtqhAwHL7HxVqyJ6W2Wgx8rbLQVH742M5FyvLYbaNT7uTWYEzN1vccFqGYqgwwWT6qbDWCNFpLJ+rVpKDRQgVj8pWKxnRY48DBSchrkz0JQn1Y+L2DCyxmJbqjFWj/WsuwkDyXRWTrx6Gn0XMqc0pNABnveVIvpmt2eIkYnSAPSg3lcQ0WBulwzkUPdwPsAc+CVhXc137iLVJucYJcfjATXY4n5+LObZLLVXyLQPVdWvBzoaCyzJG6MMxVfAhA0xvK8dm/UNo3cyUTiBEYzIei4cfcly3dwHelrEIcmxsDjUwM+bTcZzTcp7MghxzN30iahEcgzIuWPT/uIv6D/BwAqeSumPkzacxaQelQ8fUZQLuVIqvI4lIoRy0reFZNzK4itc4MpmldgpIbHuUMt5AZHMvkqWRrosghzXUfFqHyJsqGI5G6/Wqocg7woZ3IMmK051DYqs58O+2XdudKUGSU76wUQEVaebK9SEoaQIYy3SGonTmKnc2ENI8aY6x6G3urTgmkQWy8rfiyg5KmBrjaK4rd0lG9JTKyWGK8PJui3tElCd7RWTrTDFNIVW75XwDsaIZ1K8TtsHGUOJZa0FrHYcRdcmykJSabu27xEoSkxqQRSXS5a/jCvwfIZEZlF16cIICrkAMGtZVKQKCEwwZyWifpaCXIahNs5pIpGwbHCs8ga3Edc+HomK8XLncIdqE6Okcd4WyYZhmmeZi0WoGnCFQAL56lAfQ+XFrI+r0mmlJ6XBOI/hSsVCmP62js1wD5IvDMCsWsszSZWUEQ7D8XhjnJJO8zdpkdwgyUhttTosE82e0qiqCRAoC1ToGGlVaqh85kjqlWl1fSn9qqVpaN/dKIl1rcVVywzqlEcZjbWvkGtHcX63ZlHy6SaYLcv7ucOrfJJpbPUfQ0TkGBUPTdJC2lla1Yp0nphZySC4S7uVOEG2LQss09IS5SAQqXCy65VHLbg9ZedEFuHJjDrSTR4GmsXn5PbgP92aX2sVeLil9shWf5+oVhtzr3hkTSsmboXZkmRUUAS6YlIeCvoEM3OlKcmVpR/vDnzRH38sT5q4fDRJF3seYVVOpAduc2oRGWtJqOZ1qcJASKXlCPLLeH9AbipgEQaqjHLfNGhtczIEj93Qdk9nmeQMbyyIMvRZs6A4e1H1+fw7FuH503x9fsjX58d8fT7m6/Pn+Pr8mK8VBAMnA/E5zn/5PD+//A6Z/vJoiF+OR1hC49lwqg63GbgWo2Ohlq7y2Qe47LEdgCrNXrBWw97Gw16W18pdLjGURIle7DhjANsZOCHRRPSpmzr+T+R4kwBHYmyPkmzwtiQfsFbDankoqS2vigN6OiVAVH2YxOi8AuDZkEOAwSI5lU/jM/ZkSe6IaAkxuKjISz3AktrIY0XsKLkSZTCxJN8PB9+KV0ntSLKCbEfTa0KzFtEuD6vW7vKU5M7ylJCGwxWxJ+IlrKc8Skwr6IrasImpPRHl0KgnXwW1LyMFyBCRgrr6bf3oUo3BUSaqs/czzXhpJrZSmWmtTJa0ZqyZqHPENbFZn6oU2pM3C9aROwtqrIwFM1bZhDXaxEKZy9KgTD43KJupDcze6RpJwn5/wLWOVjdAtmTmhIzw4tDUGg26AzzWmwaozzqFMsPJLtpWyRayx8PHCtoCWszGInF3c2WiMZBYTbKURLVgBzvTRvY2p4229qeNNPaeDTywKp0Wn2eDIXg9YKspbaSxPjawIyw1mBa2ZzJtdEeqcyd9IWgwrfJrIAa7OYfQ0yt8haw3hILakb0CYSj6ktrIWEFsmFnQ2kW8JxfYmC6d3OpOqKDaa04A6rsz4Qy4H9AMTpPYHo0skw1OluSeBJYYkzOZ3DK1pHZH35m3XDXqTa0kd7haQlpJKanGxEpyZ7/lC07W8FW+73icBvRAKdrwehdbqFYb2qhGFVqwdrU16hORu9HA3kAWsBWntEwHUlNBGnFvAQ1jE6K38sCYribJHzToDbFCGNu2QrRD1LcI2hFqurHexNxPeYQl0nhRQbU2Eerj+UOOZkH3m+cipYZIRj8Vaau6B2H4HEJd1KFCKpeHNLy405TT614+1FCWvBMak/RSQGXIgOeJNO6yuvnMo02d6pPTBKMDd269pZv1+ixxxlSf86irpRmI887T0OXzjIqVgciel48uOxW+KloayKK8PG7B2sT5Ctsxdc4rqenjZV7w+BSzN32coRXKGrvWrIUZ8UFlysI2A+GiMb4kXUcxZBJ0/4a7gg+ruOEMqhUrhhVKOM39yfdh656kCLis8WyshUqln+JA2W2cheG4l/XuK77HItc7qusUvDPN+4RESvU0kgI6M0a1ci4Pcq6XC3LVVY5hn8taee6VwHlf0Ik/ORB+GkNZ1WVovIuKGxAPzevQw8aUYsMIuTgh5Vydry8QRjG6oCaFYpPzlXD6mkQzSl37zSckir3EQC4Mcx1OHw8pLweoAl2nKMqPi2vr9dm5FZh+91z0zOuZn6Hex2OwJq25uagwKE2zYkL5uNMx37xpHnXQuEnP7iN+OOa20JWXh5Beb3c8VOAm+ubNEa3THk+8jQDBw7DT1vC4IudONCxXdytBN6hGH3it95yPqPCulK+h4PlWvjxjNIgfrirO5dhH66omn0AWXco1HHVSLMLU9UEEhnqfCi7dBNKqrCGbaV4FYx8S2JJuI4U+EEXd2UMiy+s9vffwrUXN8GCGeCdGli54vBaWzrSp5JiC47Ux/ooK3Z05wklQI/1rJIZiB6f9awBoIZhKraQQw+oL/9KnXE1qPEJjmAvEdA4PMvFoqYVOhr49NqTppL655KwOcAmKJzzO4KOOm1LZSKYrwZNH33Zc5SC8KFWFK79pErYRZlRXfAtc/syG4S6VuOqrENit/r5PCdbH9xKlvVkgpHg0Lps3PFWDxLEZtnz9IdCg50XsBLGkQvKxeH8Xl0L7LehX5wMp7KHFu9HRhPOHCFgB83eIRMO135eRPSSX53xx/xBvGxYw/PhDGfttBlca1MFuabC8NnpDNKDm+3g1tLjXhn4YHzfC5Tg3yPFG59IObzPWWHN4iSqJym/5a3kP0cX8lVSyfJ/A238hx7T8tIR8aijwISd02ZYlE82LiylayTj0pGXnNhxKZ/xcdZSa4tBilFtxF1mlG4iC5/WT9wuL66dQIfgsnjMuiKQIHES3vMalz3q1cN4b/LmuZTW+fbCNPn+ziYSfj+TpT/0hCs84rssb3rJceAL1YVREwfjKT9042k0YtWhlUkPZ4X2A5hADrz3nS+y/H1rc0qlb5USJLKJKlaCooqTKlZl2w1eARhFHOp9RfY8K0ldDYRDdlcFrIpVzHOnFx0nUJ2AiPV/GyiQK1PCVdPN7pojVjKBRO7Lt8VGf4iOABIVR2yscGNj2ZlT9WYd3Pt1EXnNAdxHVbnzbbz88ESN//e23fwHpL/w6
