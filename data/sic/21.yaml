code: 21
title: Tobacco Products
groups:
  - code: 211
    title: Cigarettes
    industries:
      - code: 2111
        title: Cigarettes
        type: manufacturing
        naics: [312230]
        terms: >-
          cigarettes; filter cigarettes; menthol cigarettes; unfiltered cigarettes; king-size cigarettes;
          slim cigarettes; clove cigarettes; kreteks; bidis; heated tobacco sticks; American blend cigarettes;
          Virginia blend cigarettes; reduced-nicotine cigarettes; private label cigarettes;
          contract cigarette manufacturing; tobacco cigarettes; capsule cigarettes; herbal cigarettes;
          cigarette factories
  - code: 212
    title: Cigars
    industries:
      - code: 2121
        title: Cigars
        type: manufacturing
        naics: [312230]
        terms: >-
          cigars; cigarillos; hand-rolled cigars; machine-made cigars; little cigars; filtered cigars; cheroots;
          stogies; flavored cigars; long-filler cigars; maduro cigars; robusto cigars; corona cigars;
          private label cigars; cigar factories; panatelas; Churchill cigars; tipped cigars; cigar blunts
  - code: 213
    title: Chewing and Smoking Tobacco and Snuff
    industries:
      - code: 2131
        title: Chewing and Smoking Tobacco and Snuff
        type: manufacturing
        naics: [312230]
        terms: >-
          smokeless tobacco; chewing tobacco; pipe tobacco; snuff; smoking tobacco; moist snuff; snus; dipping tobacco;
          roll-your-own tobacco; hookah tobacco; shisha; plug tobacco; twist tobacco; nasal snuff; nicotine pouches;
          fine-cut tobacco; tobacco products; tobacco; rolling tobacco; loose-leaf chewing tobacco; dry snuff;
          shag tobacco; Cavendish tobacco; molasses tobacco; cigarette tobacco
  - code: 214
    title: Tobacco Stemming and Redrying
    industries:
      - code: 2141
        title: Tobacco Stemming and Redrying
        type: manufacturing
        naics: [312230]
        terms: >-
          tobacco leaf processing; stemmed tobacco; redried tobacco; tobacco strips; tobacco threshing;
          tobacco stemming; tobacco redrying; reconstituted tobacco; homogenized tobacco sheet; tobacco stems;
          tobacco lamina; expanded tobacco; cut rag tobacco; tobacco scrap; aged leaf tobacco; tobacco dust;
          cut rolled stems; threshed tobacco; fermented tobacco leaf
