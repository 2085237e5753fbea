code: 94
title: Administration of Human Resource Programs
groups:
  - code: 941
    title: Administration of Educational Programs
    industries:
      - code: 9411
        title: Administration of Educational Programs
        type: government
        naics: [923110]
        terms: >-
          education departments; state boards of education; county education offices; teacher certification boards;
          higher education commissions; student aid agencies; education statistics centers; education ministries;
          school program administration; boards of regents
  - code: 943
    title: Administration of Public Health Programs
    industries:
      - code: 9431
        title: Administration of Public Health Programs
        type: government
        naics: [923120]
        terms: >-
          health departments; public health agencies; disease control agencies; immunization programs;
          environmental health programs; mental health agencies; maternal and child health programs;
          health statistics offices; medical examiners; boards of health; coroners
  - code: 944
    title: Administration of Social, Human Resource, and Income Maintenance Programs
    industries:
      - code: 9441
        title: Administration of Social, Human Resource, and Income Maintenance Programs
        type: government
        naics: [923130]
        terms: >-
          human services departments; social security offices; unemployment insurance offices; welfare agencies;
          Medicaid agencies; workers' compensation boards; food assistance programs;
          equal employment opportunity offices; aging agencies; child support agencies; Medicare administration
  - code: 945
    title: Administration of Veterans' Affairs, Except Health and Insurance
    industries:
      - code: 9451
        title: Administration of Veterans' Affairs, Except Health and Insurance
        type: government
        naics: [923140]
        terms: >-
          veterans affairs departments; veterans benefits offices; county veterans service offices;
          veterans commissions; veterans education benefits; veterans claims assistance;
          veterans pension administration; veterans burial benefits; veterans outreach programs
