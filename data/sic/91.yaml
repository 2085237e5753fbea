code: 91
title: Executive, Legislative, and General Government, Except Finance
groups:
  - code: 911
    title: Executive Offices
    industries:
      - code: 9111
        title: Executive Offices
        type: government
        naics: [921110]
        terms: >-
          executive offices; governors' offices; mayors' offices; city managers; county executives;
          office of the president; town supervisors; county administrators; executive advisory commissions;
          lieutenant governors
  - code: 912
    title: Legislative Bodies
    industries:
      - code: 9121
        title: Legislative Bodies
        type: government
        naics: [921120]
        terms: >-
          legislatures; city councils; Congress; state legislatures; county commissions; boards of supervisors;
          boards of aldermen; parliaments; legislative committees; legislative research offices
  - code: 913
    title: Executive and Legislative Offices Combined
    industries:
      - code: 9131
        title: Executive and Legislative Offices Combined
        type: government
        naics: [921140]
        terms: >-
          combined executive and legislative offices; town governments; village boards; township trustees;
          select boards; commission governments; borough councils; city commissions; municipal governments
  - code: 919
    title: General Government, Not Elsewhere Classified
    industries:
      - code: 9199
        title: General Government, Not Elsewhere Classified
        type: government
        naics: [921190]
        terms: >-
          general government; government purchasing offices; general services agencies; civil service commissions;
          election boards; government personnel offices; civil rights commissions; public property management;
          government supply agencies; city clerks; government accountability offices; government agencies
