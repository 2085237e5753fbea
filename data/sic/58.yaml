code: 58
title: Eating and Drinking Places
groups:
  - code: 581
    title: Eating and Drinking Places
    industries:
      - code: 5812
        title: Eating Places
        type: retail
        naics: [722511, 722513, 722515, 722514, 722310, 722320, 711110]
        terms: >-
          restaurants; catering; fast food; cafes; coffee shops; full-service restaurants; fine dining; casual dining;
          fast casual restaurants; family restaurants; diners; bistros; steakhouses; seafood restaurants;
          barbecue restaurants; pizzerias; pizza delivery; burger restaurants; fried chicken restaurants;
          sandwich shops; taquerias; sushi bars; noodle shops; Italian restaurants; Mexican restaurants;
          Chinese restaurants; Japanese restaurants; Indian restaurants; Thai restaurants; Mediterranean restaurants;
          vegan restaurants; breakfast restaurants; buffets; cafeterias; takeout; drive-through restaurants;
          ghost kitchens; snack bars; hot dog stands; concession stands; ice cream parlors; frozen yogurt shops;
          juice bars; bubble tea shops; tea rooms; corporate catering; wedding catering; boxed lunches;
          contract food service; cafeteria management; school food service; hospital food service; airline catering;
          remote camp catering; dinner theaters
      - code: 5813
        title: Drinking Places (Alcoholic Beverages)
        type: retail
        naics: [722410]
        terms: >-
          bars; pubs; nightclubs; taverns; cocktail lounges; sports bars; wine bars; beer gardens; taprooms; brewpubs;
          saloons; rooftop bars; karaoke bars; piano bars; discotheques; cabarets
