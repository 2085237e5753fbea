code: 72
title: Personal Services
groups:
  - code: 721
    title: Laundry, Cleaning, and Garment Services
    industries:
      - code: 7211
        title: Power Laundries, Family and Commercial
        type: service
        naics: [812320]
        terms: >-
          commercial laundries; laundry services; power laundries; wash and fold; hotel laundry service;
          hospital laundry service; shirt laundering; bulk laundry; family laundries; restaurant laundry service;
          customer-owned linen laundering; laundry plants
      - code: 7212
        title: Garment Pressing, and Agents for Laundries and Drycleaners
        type: service
        naics: [812320]
        terms: >-
          garment pressing; ironing services; laundry pickup and delivery; dry cleaning drop-off stores;
          clothes steaming; valet dry cleaning; laundry agents; press shops; suit pressing; laundry lockers;
          dry cleaning delivery routes; bobtail laundry routes
      - code: 7213
        title: Linen Supply
        type: service
        naics: [812331]
        terms: >-
          linen supply; linen rental; towel service; table linen rental; healthcare linen service; hotel linen rental;
          restaurant linen service; apron rental; bed linen rental; chef coat rental; napkin rental; scrubs rental;
          patient gown rental; roller towel service
      - code: 7215
        title: Coin-Operated Laundries and Drycleaning
        type: service
        naics: [812310]
        terms: >-
          laundromats; coin laundries; self-service laundries; launderettes; coin-operated dry cleaning;
          card-operated laundries; apartment laundry room operators; laundry machine routes; campus laundry rooms;
          washaterias; self-service dry cleaning; coin-operated washer routes
      - code: 7216
        title: Drycleaning Plants, Except Rug Cleaning
        type: service
        naics: [812320]
        terms: >-
          dry cleaning; dry cleaners; dry cleaning plants; suit cleaning; wedding gown cleaning; drapery cleaning;
          garment stain removal; wet cleaning; wedding dress preservation; garment restoration; comforter cleaning;
          garment redyeing
      - code: 7217
        title: Carpet and Upholstery Cleaning
        type: service
        naics: [561740]
        terms: >-
          carpet cleaning; upholstery cleaning; rug cleaning; commercial carpet cleaning; carpet steam cleaning;
          oriental rug cleaning; carpet stain removal; rug repair; carpet dyeing; sofa cleaning; mattress cleaning;
          office chair cleaning; carpet shampooing; carpet odor removal
      - code: 7218
        title: Industrial Launderers
        type: service
        naics: [812332]
        terms: >-
          industrial laundries; uniform rental; floor mat rental; workwear rental; shop towel service;
          cleanroom garment laundering; flame-resistant clothing rental; dust mop rental; coverall rental;
          work glove cleaning; wiping cloth rental; protective clothing laundering; uniform services;
          radiological laundry
      - code: 7219
        title: Laundry and Garment Services, Not Elsewhere Classified
        type: service
        naics: [811490, 812320, 812331]
        terms: >-
          clothing alterations; garment repair; tailoring services; diaper services; hand laundries; seamstresses;
          hemming; zipper replacement; reweaving; fur storage; fur cleaning; leather garment cleaning; pillow cleaning;
          bridal alterations; invisible mending; dressmaking services
  - code: 722
    title: Photographic Studios, Portrait
    industries:
      - code: 7221
        title: Photographic Studios, Portrait
        type: service
        naics: [541921]
        terms: >-
          portrait photography; photo studios; wedding photography; school photography; headshots; passport photos;
          family portraits; photographers; newborn photography; graduation photos; team photos; senior portraits;
          maternity photography; pet portraits
  - code: 723
    title: Beauty Shops
    industries:
      - code: 7231
        title: Beauty Shops
        type: service
        naics: [812112, 812113, 611511]
        terms: >-
          beauty salons; hair salons; nail salons; hairdressers; hair coloring; manicures; pedicures; facials;
          makeup artists; cosmetology schools; eyelash extensions; eyebrow threading; hair braiding; estheticians;
          blow-dry bars; hair styling
  - code: 724
    title: Barber Shops
    industries:
      - code: 7241
        title: Barber Shops
        type: service
        naics: [812111, 611511]
        terms: >-
          barber shops; barbers; men's haircuts; beard trimming; hot towel shaves; barber colleges; men's grooming;
          fade haircuts; straight razor shaves; mobile barbers; men's hair styling; boys' haircuts
  - code: 725
    title: Shoe Repair Shops and Shoeshine Parlors
    industries:
      - code: 7251
        title: Shoe Repair Shops and Shoeshine Parlors
        type: repair
        naics: [811430, 812990, 812320]
        terms: >-
          shoe repair; cobblers; shoeshine services; boot repair; shoe resoling; heel replacement; sneaker cleaning;
          shoe dyeing; shoe stretching; hat cleaning and blocking; sneaker restoration; work boot resoling
  - code: 726
    title: Funeral Service and Crematories
    industries:
      - code: 7261
        title: Funeral Service and Crematories
        type: service
        naics: [812210, 812220]
        terms: >-
          funeral homes; cremation services; funeral directors; crematories; mortuaries; undertakers; embalming;
          memorial services; burial services; prearranged funerals; repatriation of remains; green burials;
          direct cremation
  - code: 729
    title: Miscellaneous Personal Services
    industries:
      - code: 7291
        title: Tax Return Preparation Services
        type: service
        naics: [541213]
        terms: >-
          tax preparation; income tax returns; tax preparers; tax filing services; enrolled agents;
          electronic tax filing; small business tax returns; amended tax returns; expatriate tax returns;
          back tax filing; state tax returns; self-employed tax returns
      - code: 7299
        title: Miscellaneous Personal Services, Not Elsewhere Classified
        type: service
        naics: [812990, 812199, 812191, 532281, 561311, 541990]
        terms: >-
          day spas; massage services; tanning salons; weight loss centers; tattoo studios; wedding planners;
          tuxedo rental; costume rental; dating services; babysitting agencies; laser hair removal; electrolysis;
          body piercing; saunas; personal shoppers; concierge services; house sitting; valet parking; debt counseling;
          genealogy research; life coaching; professional organizers; hair replacement; dress rental; waxing salons;
          party planning; coat check services; locker rental; personal chefs; banquet halls
