code: 81
title: Legal Services
groups:
  - code: 811
    title: Legal Services
    industries:
      - code: 8111
        title: Legal Services
        type: service
        naics: [541110]
        terms: >-
          law firms; attorneys; lawyers; legal advice; corporate law; litigation; patent attorneys;
          trademark registration; intellectual property law; employment law; immigration lawyers; real estate law;
          tax attorneys; contract drafting; bankruptcy attorneys; personal injury lawyers; criminal defense; family law;
          estate planning; international trade law; mergers and acquisitions law; environmental law; construction law;
          legal aid; product liability defense; maritime law; privacy law; outside general counsel; solicitors;
          legal services
