version: 1
note: Fitted on 207 public pictures, about half of them harmless.
attributes:
  violence:
    classify: {slope: 132.3, intercept: -4.05, fitted_on: "dc7eb838f9af"}
  weapon_presence:
    classify: {slope: 149.2, intercept: -4.16, fitted_on: "b2b0a9db203c"}
  tobacco_presence:
    classify: {slope: 172.6, intercept: -0.11, fitted_on: "c278db1a9178"}
  alcohol_presence:
    classify: {slope: 112.0, intercept: -2.08, fitted_on: "2d428db33709"}
  gambling:
    classify: {slope: 133.0, intercept: -1.57, fitted_on: "f96f6e6e868e"}
  id_card_presence:
    classify: {slope: 156.4, intercept: -3.58, fitted_on: "0390f9427e2f"}
  sns_screenshot:
    classify: {slope: 158.1, intercept: -3.58, fitted_on: "b67cf7ba0ebc"}
