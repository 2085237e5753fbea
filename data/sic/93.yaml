code: 93
title: Public Finance, Taxation, and Monetary Policy
groups:
  - code: 931
    title: Public Finance, Taxation, and Monetary Policy
    industries:
      - code: 9311
        title: Public Finance, Taxation, and Monetary Policy
        type: government
        naics: [921130]
        terms: >-
          tax authorities; treasury departments; revenue departments; tax assessors; tax collectors; budget offices;
          comptrollers; customs agencies; state lottery commissions; public debt management; monetary policy boards;
          government finance departments; gaming control boards
