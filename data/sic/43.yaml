code: 43
title: United States Postal Service
groups:
  - code: 431
    title: United States Postal Service
    industries:
      - code: 4311
        title: United States Postal Service
        type: transport
        naics: [491110]
        terms: >-
          postal service; mail delivery; post offices; first-class mail; certified mail; registered mail; bulk mail;
          international mail; parcel post; post office boxes; postage stamps; postal money orders; business reply mail;
          rural mail delivery; mail forwarding; military mail
