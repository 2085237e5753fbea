- code: A
  title: Agriculture, Forestry, and Fishing
  majorGroups: [01, 02, 07, 08, 09]
- code: B
  title: Mining
  majorGroups: [10, 12, 13, 14]
- code: C
  title: Construction
  majorGroups: [15, 16, 17]
- code: D
  title: Manufacturing
  majorGroups: [20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39]
- code: E
  title: Transportation, Communications, Electric, Gas, and Sanitary Services
  majorGroups: [40, 41, 42, 43, 44, 45, 46, 47, 48, 49]
- code: F
  title: Wholesale Trade
  majorGroups: [50, 51]
- code: G
  title: Retail Trade
  majorGroups: [52, 53, 54, 55, 56, 57, 58, 59]
- code: H
  title: Finance, Insurance, and Real Estate
  majorGroups: [60, 61, 62, 63, 64, 65, 67]
- code: I
  title: Services
  majorGroups: [70, 72, 73, 75, 76, 78, 79, 80, 81, 82, 83, 84, 86, 87, 88, 89]
- code: J
  title: Public Administration
  majorGroups: [91, 92, 93, 94, 95, 96, 97, 99]
