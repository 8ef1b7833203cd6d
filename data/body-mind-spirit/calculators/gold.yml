title: Gold
description: The two rolls for money.
rules:
  starting: {label: Starting gold, formula: 2d8 + 3}
  purse: {label: Gold bought with experience, formula: 1d8 + 1}
