code: 64
title: Insurance Agents, Brokers, and Service
groups:
  - code: 641
    title: Insurance Agents, Brokers, and Service
    industries:
      - code: 6411
        title: Insurance Agents, Brokers, and Service
        type: finance
        naics: [524210, 524291, 524292, 524298]
        terms: >-
          insurance agents; insurance brokers; insurance agencies; business insurance; insurance quotes;
          commercial insurance brokers; employee benefits brokers; life insurance agents; health insurance brokers;
          managing general agents; surplus lines brokers; reinsurance brokers; claims adjusters; public adjusters;
          insurance claims processing; third-party administrators; pharmacy benefit managers;
          insurance damage appraisal; insurance inspections; insurance investigations; loss control services;
          premium audits; insurance rate making; subrogation services; insurance consulting
