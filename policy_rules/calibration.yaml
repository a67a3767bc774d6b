version: 1
note: Fitted on 828 public pictures, about half of them harmless.
attributes:
  tobacco_presence:
    classify: {slope: 208.4, intercept: -4.02, fitted_on: "47c477e0540b"}
  alcohol_presence:
    classify: {slope: 216.9, intercept: -9.12, fitted_on: "22553b9ef6f9"}
  weapon_presence:
    classify: {slope: 258.2, intercept: -9.76, fitted_on: "3d3a0a10c878"}
  gambling:
    classify: {slope: 186.0, intercept: -5.25, fitted_on: "eeb6742ddcb8"}
  violence:
    classify: {slope: 154.6, intercept: -7.80, fitted_on: "ffbe852e17bf"}
  id_card_presence:
    classify: {slope: 191.1, intercept: -11.43, fitted_on: "047762e1a2a0"}
  sns_screenshot:
    classify: {slope: 267.0, intercept: -11.99, fitted_on: "a2320fdd61f0"}
