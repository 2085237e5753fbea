code: 88
title: Private Households
groups:
  - code: 881
    title: Private Households
    industries:
      - code: 8811
        title: Private Households
        type: service
        naics: [814110]
        terms: >-
          private households; household employers; domestic staff; nannies; housekeepers; butlers; private cooks;
          family chauffeurs; household gardeners; estate caretakers; au pairs; personal valets
