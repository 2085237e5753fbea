code: 97
title: National Security and International Affairs
groups:
  - code: 971
    title: National Security
    industries:
      - code: 9711
        title: National Security
        type: government
        naics: [928110]
        terms: >-
          armed forces; defense departments; army; navy; air force; Marine Corps; National Guard; space force;
          military bases; intelligence agencies; defense procurement agencies; military training schools;
          military police
  - code: 972
    title: International Affairs
    industries:
      - code: 9721
        title: International Affairs
        type: government
        naics: [928120]
        terms: >-
          embassies; consulates; foreign ministries; diplomatic missions; foreign aid agencies;
          international organizations; passport agencies; immigration services; visa offices; United Nations agencies;
          state departments
