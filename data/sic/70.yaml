code: 70
title: Hotels, Rooming Houses, Camps, and Other Lodging Places
groups:
  - code: 701
    title: Hotels and Motels
    industries:
      - code: 7011
        title: Hotels and Motels
        type: service
        naics: [721110, 721120, 721191, 721199]
        terms: >-
          hotels; motels; resorts; hotel rooms; lodging; accommodations; inns; bed and breakfasts; extended stay hotels;
          boutique hotels; conference hotels; casino hotels; airport hotels; ski lodges; hostels; guest houses;
          tourist cabins; serviced apartments; group room blocks; crew lodging; vacation cottages; spa resorts
  - code: 702
    title: Rooming and Boarding Houses
    industries:
      - code: 7021
        title: Rooming and Boarding Houses
        type: service
        naics: [721310]
        terms: >-
          rooming houses; boarding houses; dormitories; furnished room rental; lodging houses;
          off-campus student housing; room and board; worker dormitories; co-living spaces; workforce housing camps;
          single room occupancy; weekly room rental
  - code: 703
    title: Camps and Recreational Vehicle Parks
    industries:
      - code: 7032
        title: Sporting and Recreational Camps
        type: service
        naics: [721214]
        terms: >-
          summer camps; sports camps; dude ranches; sleepaway camps; youth camps; fishing camps; hunting lodges;
          guest ranches; wilderness camps; family camps; outdoor adventure retreats; fishing lodges
      - code: 7033
        title: Recreational Vehicle Parks and Campsites
        type: service
        naics: [721211]
        terms: >-
          campgrounds; RV parks; campsites; RV resorts; tent camping; travel trailer parks; caravan parks;
          glamping sites; full hookup RV sites; group camping; seasonal RV sites; motorhome parks
  - code: 704
    title: Organization Hotels and Lodging Houses, on Membership Basis
    industries:
      - code: 7041
        title: Organization Hotels and Lodging Houses, on Membership Basis
        type: service
        naics: [721310, 721110]
        terms: >-
          fraternity houses; sorority houses; members-only hotels; residential clubs; membership lodging;
          chapter houses; club guest rooms; organization hotels; members-only hostels; cooperative student houses;
          association guest houses; fraternal lodging houses
