code: 54
title: Food Stores
groups:
  - code: 541
    title: Grocery Stores
    industries:
      - code: 5411
        title: Grocery Stores
        type: retail
        naics: [445110, 445131, 457110, 455211]
        terms: >-
          grocery stores; supermarkets; convenience stores; groceries; food markets; corner stores; bodegas; mini marts;
          delicatessens; food co-ops; discount grocers; organic supermarkets; Asian supermarkets; Hispanic supermarkets;
          international grocers; canned goods; frozen foods; pantry staples; grocery pickup; grocery delivery
  - code: 542
    title: Meat and Fish (Seafood) Markets, Including Freezer Provisioners
    industries:
      - code: 5421
        title: Meat and Fish (Seafood) Markets, Including Freezer Provisioners
        type: retail
        naics: [445240, 445250]
        terms: >-
          butcher shops; seafood markets; meat markets; fish markets; fishmongers; fresh meat; beef; steaks; pork; lamb;
          sausages; smoked meats; halal butchers; kosher butchers; fresh fish; shrimp; lobster; crab; oysters;
          freezer meat packages; freezer provisioners
  - code: 543
    title: Fruit and Vegetable Markets
    industries:
      - code: 5431
        title: Fruit and Vegetable Markets
        type: retail
        naics: [445230]
        terms: >-
          produce markets; fresh fruit; fresh vegetables; greengrocers; fruit stands; farm stands; farmers markets;
          organic produce; local produce; tropical fruit; berries; citrus fruit; salad greens; fresh herbs;
          produce boxes
  - code: 544
    title: Candy, Nut, and Confectionery Stores
    industries:
      - code: 5441
        title: Candy, Nut, and Confectionery Stores
        type: retail
        naics: [445292, 311352, 311340]
        terms: >-
          candy stores; chocolate shops; nuts; candy; confectionery; chocolatiers; boxed chocolates; chocolate truffles;
          fudge; taffy; caramels; gummy candy; bulk candy; roasted nuts; dried fruit; gourmet popcorn; sweet shops
  - code: 545
    title: Dairy Products Stores
    industries:
      - code: 5451
        title: Dairy Products Stores
        type: retail
        naics: [445298]
        terms: >-
          dairy stores; cheese shops; milk; cheese; butter; cream; yogurt; packaged ice cream; artisan cheese;
          imported cheese; cheese curds; cheesemongers; creamery shops
  - code: 546
    title: Retail Bakeries
    industries:
      - code: 5461
        title: Retail Bakeries
        type: retail
        naics: [311811, 445291, 722515]
        terms: >-
          bakeries; bread; cakes; pastries; donut shops; bagel shops; birthday cakes; wedding cakes; cupcakes; cookies;
          pies; muffins; croissants; sourdough bread; macarons; soft pretzels; patisseries; gluten-free baked goods
  - code: 549
    title: Miscellaneous Food Stores
    industries:
      - code: 5499
        title: Miscellaneous Food Stores
        type: retail
        naics: [445298, 456191, 445240]
        terms: >-
          health food stores; specialty food stores; vitamins; dietary supplements; protein powder; sports nutrition;
          herbal supplements; natural foods; gourmet foods; coffee beans; loose-leaf tea; spices; dried herbs;
          olive oil; hot sauce; honey; bulk foods; gluten-free foods; vegan foods; bottled water; water refill stores;
          soft drinks; fresh poultry; eggs
