code: 63
title: Insurance Carriers
groups:
  - code: 631
    title: Life Insurance
    industries:
      - code: 6311
        title: Life Insurance
        type: finance
        naics: [524113, 524130]
        terms: >-
          life insurance; annuities; life insurance companies; term life insurance; whole life insurance;
          universal life insurance; variable life insurance; group life insurance; key person insurance;
          final expense insurance; credit life insurance; fixed annuities; variable annuities; life reinsurance;
          fraternal life insurance
  - code: 632
    title: Accident and Health Insurance and Medical Service Plans
    industries:
      - code: 6321
        title: Accident and Health Insurance
        type: finance
        naics: [524114, 524113, 524130, 525190]
        terms: >-
          health insurance; disability insurance; accident insurance; short-term disability insurance;
          long-term disability insurance; long-term care insurance; critical illness insurance;
          hospital indemnity insurance; accidental death insurance; supplemental health insurance;
          Medicare supplement insurance; travel medical insurance; medical stop-loss insurance; health reinsurance
      - code: 6324
        title: Hospital and Medical Service Plans
        type: finance
        naics: [524114, 524130, 525190]
        terms: >-
          health plans; group health plans; dental insurance; health maintenance organizations;
          preferred provider organizations; managed care plans; vision insurance; Medicare Advantage plans;
          Medicaid managed care; prescription drug plans; hospital service plans; prepaid medical plans;
          individual health plans; high-deductible health plans
  - code: 633
    title: Fire, Marine, and Casualty Insurance
    industries:
      - code: 6331
        title: Fire, Marine, and Casualty Insurance
        type: finance
        naics: [524126, 524130, 525190]
        terms: >-
          property and casualty insurance; auto insurance; homeowners insurance; commercial property insurance;
          general liability insurance; workers' compensation insurance; fire insurance; marine insurance;
          cargo insurance; inland marine insurance; commercial auto insurance; trucking insurance; renters insurance;
          flood insurance; earthquake insurance; crop insurance; aviation insurance; boat insurance;
          business interruption insurance; builders risk insurance; equipment breakdown insurance;
          product liability insurance; umbrella insurance; cyber insurance; theft insurance; captive insurers;
          reinsurance
  - code: 635
    title: Surety Insurance
    industries:
      - code: 6351
        title: Surety Insurance
        type: finance
        naics: [524126, 524128, 524130]
        terms: >-
          surety bonds; performance bonds; fidelity bonds; bid bonds; payment bonds; contractor license bonds;
          customs bonds; court bonds; trade credit insurance; mortgage insurance; financial guaranty insurance;
          professional liability insurance; malpractice insurance; errors and omissions insurance;
          directors and officers insurance; warranty insurance; home warranties
  - code: 636
    title: Title Insurance
    industries:
      - code: 6361
        title: Title Insurance
        type: finance
        naics: [524127, 524130]
        terms: >-
          title insurance; title insurance companies; title underwriters; owner's title policies;
          lender's title policies; commercial title insurance; residential title insurance; leasehold title insurance;
          title commitments; title guaranty; closing protection letters
  - code: 637
    title: Pension, Health, and Welfare Funds
    industries:
      - code: 6371
        title: Pension, Health, and Welfare Funds
        type: finance
        naics: [525110, 525120, 524292, 523940, 525990]
        terms: >-
          pension funds; retirement plans; health and welfare funds; employee benefit funds; 401k plans;
          defined benefit plans; public employee retirement systems; union pension funds; multiemployer plans;
          profit-sharing plans; employee stock ownership plans; retiree health trusts; union welfare funds;
          pension administration; retirement plan recordkeeping
  - code: 639
    title: Insurance Carriers, Not Elsewhere Classified
    industries:
      - code: 6399
        title: Insurance Carriers, Not Elsewhere Classified
        type: finance
        naics: [524128]
        terms: >-
          deposit insurance; pet insurance; specialty insurance carriers; credit union share insurance;
          animal health insurance; equine insurance; legal expense insurance; device protection plans;
          extended warranty plans; vehicle service contracts; trip cancellation insurance; event cancellation insurance;
          prize indemnity insurance
