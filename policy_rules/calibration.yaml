# Written by `siftline calibrate`. `fitted_on` ties each fit to its model and its prompts.
version: 1
note: Fitted violence, weapon_presence, tobacco_presence, alcohol_presence, gambling, id_card_presence, sns_screenshot
  on 828 files, 393 of them benign. Scores assume a prior of the set's own 3% to 10% for each attribute. Bands aim
  at a miss rate of 5%, within a judge budget of 6%.
attributes:
  tobacco_presence:
    classify: {slope: 193.802, intercept: -3.893, fitted_on: 47c477e0540b}
    doubt: [0.05, 0.85]
    judges:
      SmolVLM2-500M-Video-Instruct@de7c28: {earlier: 0.904, judge: 0.705, intercept: 1.454, fitted_on: e7d2ab7a1494}
  alcohol_presence:
    classify: {slope: 204.975, intercept: -8.65, fitted_on: 22553b9ef6f9}
    doubt: [0.05, 0.85]
    judges:
      SmolVLM2-500M-Video-Instruct@de7c28: {earlier: 0.987, judge: 0.714, intercept: -1.413, fitted_on: 050c3f8424c4}
  weapon_presence:
    classify: {slope: 231.49, intercept: -8.937, fitted_on: c9d5b0eb1389}
    doubt: [0.05, 0.85]
    judges:
      SmolVLM2-500M-Video-Instruct@de7c28: {earlier: 1.014, judge: 0.711, intercept: 1.058, fitted_on: 2011106661c9}
  gambling:
    classify: {slope: 195.188, intercept: -5.901, fitted_on: eeb6742ddcb8}
    doubt: [0.05, 0.85]
    judges:
      SmolVLM2-500M-Video-Instruct@de7c28: {earlier: 0.975, judge: 0.689, intercept: 0.54, fitted_on: f4d6739cac0e}
  violence:
    classify: {slope: 171.577, intercept: -8.514, fitted_on: ffbe852e17bf}
    doubt: [0.43, 0.85]
    judges:
      SmolVLM2-500M-Video-Instruct@de7c28: {earlier: 0.842, judge: 0.811, intercept: 1.343, fitted_on: b047423daaad}
  id_card_presence:
    classify: {slope: 202.234, intercept: -11.829, fitted_on: 047762e1a2a0}
    doubt: [0.05, 0.85]
    judges:
      SmolVLM2-500M-Video-Instruct@de7c28: {earlier: 1.002, judge: 0.506, intercept: -1.211, fitted_on: 108675409a20}
  sns_screenshot:
    classify: {slope: 206.127, intercept: -9.285, fitted_on: a2320fdd61f0}
    doubt: [0.05, 0.85]
    judges:
      SmolVLM2-500M-Video-Instruct@de7c28: {earlier: 1.002, judge: 0.619, intercept: 0.536, fitted_on: 085407d49156}
