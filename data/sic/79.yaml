code: 79
title: Amusement and Recreation Services
groups:
  - code: 791
    title: Dance Studios, Schools, and Halls
    industries:
      - code: 7911
        title: Dance Studios, Schools, and Halls
        type: service
        naics: [611610, 713990]
        terms: >-
          dance studios; dance lessons; dance schools; ballet schools; ballroom dancing; dance halls; salsa classes;
          hip hop classes; tap dance classes; wedding dance lessons; children's dance classes; discotheques; ballrooms
  - code: 792
    title: Theatrical Producers (Except Motion Picture), Bands, Orchestras, and Entertainers
    industries:
      - code: 7922
        title: Theatrical Producers (Except Motion Picture) and Miscellaneous Theatrical Services
        type: service
        naics: [711110, 711120, 711310, 711320, 711410, 711510, 512290, 532490, 561311, 561599]
        terms: >-
          theater companies; theatrical production; concert promoters; talent agencies; booking agents;
          stage lighting services; ballet companies; opera companies; dance companies; performing arts centers;
          scenic design; theater ticket agencies; stagehands; touring shows; musical theater; costume design;
          radio program production; podcast production; live event production; theatrical equipment rental;
          theater casting; music festivals
      - code: 7929
        title: Bands, Orchestras, Actors, and Other Entertainers and Entertainment Groups
        type: service
        naics: [711130, 711510, 711190]
        terms: >-
          live bands; entertainers; orchestras; musicians; DJs; actors; comedians; magicians; singers;
          wedding bands for hire; string quartets; jazz ensembles; choirs; corporate entertainment;
          children's entertainers; symphony orchestras; tribute acts; emcees; mariachi bands
  - code: 793
    title: Bowling Centers
    industries:
      - code: 7933
        title: Bowling Centers
        type: service
        naics: [713950]
        terms: >-
          bowling alleys; bowling centers; bowling leagues; bowling parties; tenpin bowling; candlepin bowling;
          duckpin bowling; glow bowling; bowling lane rental; bowling tournaments; bowling lounges;
          corporate bowling events
  - code: 794
    title: Commercial Sports
    industries:
      - code: 7941
        title: Professional Sports Clubs and Promoters
        type: service
        naics: [711211, 711310, 711320, 711410]
        terms: >-
          professional sports teams; sports promoters; stadiums; sports agents; baseball clubs; football teams;
          basketball teams; hockey teams; soccer clubs; boxing promoters; sports arenas; minor league teams;
          esports teams; athlete management; mixed martial arts promoters; sports event management
      - code: 7948
        title: Racing, Including Track Operation
        type: service
        naics: [711212, 711219]
        terms: >-
          racetracks; horse racing; auto racing; racing teams; speedways; drag strips; racing stables;
          racehorse trainers; greyhound racing; motocross tracks; harness racing; race car drivers; jockeys; track days;
          motorsports
  - code: 799
    title: Miscellaneous Amusement and Recreation Services
    industries:
      - code: 7991
        title: Physical Fitness Facilities
        type: service
        naics: [713940]
        terms: >-
          gyms; fitness centers; health clubs; personal training; group fitness classes; Pilates studios;
          indoor cycling studios; aerobics classes; strength training; corporate fitness; fitness boot camps;
          boxing gyms; gym memberships; barre studios
      - code: 7992
        title: Public Golf Courses
        type: service
        naics: [713910]
        terms: >-
          golf courses; public golf courses; tee times; golf outings; municipal golf courses; daily fee golf;
          par-3 courses; executive golf courses; charity golf tournaments; golf leagues; nine-hole courses;
          links courses
      - code: 7993
        title: Coin-Operated Amusement Devices
        type: service
        naics: [713120, 713290, 713990]
        terms: >-
          arcades; amusement machine operators; video game arcades; pinball machines; jukebox operators;
          slot machine routes; claw machines; coin-operated pool tables; kiddie rides; redemption games;
          video gaming terminals; electronic dart machines; slot parlors
      - code: 7996
        title: Amusement Parks
        type: service
        naics: [713110]
        terms: >-
          amusement parks; theme parks; water parks; amusement piers; kiddie parks; roller coaster parks;
          family fun parks; theme park tickets; indoor amusement parks; boardwalk amusements; adventure theme parks;
          theme park group outings
      - code: 7997
        title: Membership Sports and Recreation Clubs
        type: service
        naics: [713910, 713940, 713990, 481219, 488119]
        terms: >-
          country clubs; private golf clubs; tennis clubs; yacht clubs; swim clubs; athletic clubs; racquet clubs;
          gun clubs; hunting clubs; beach clubs; riding clubs; flying clubs; rowing clubs; pickleball clubs;
          amateur sports leagues; youth soccer clubs; bridge clubs
      - code: 7999
        title: Amusement and Recreation Services, Not Elsewhere Classified
        type: service
        naics: [713990, 713210, 713290, 713920, 713940, 611620, 611699, 532284, 487110, 487210, 487990, 561599, 711190, 711219, 711310, 711320, 712190]
        terms: >-
          recreation centers; casinos; ski resorts; family entertainment centers; skating rinks; miniature golf;
          escape rooms; martial arts schools; yoga studios; swimming lessons; sports instruction; golf driving ranges;
          golf lessons; tennis lessons; gymnastics schools; horseback riding; riding stables; go-kart tracks; laser tag;
          paintball fields; trampoline parks; climbing gyms; zip lines; ropes courses; axe throwing; shooting ranges;
          archery ranges; batting cages; billiard halls; bingo halls; card rooms; lotteries; sports betting;
          online gambling; off-track betting; circuses; carnivals; county fairs; rodeos; fireworks displays;
          drone light shows; haunted houses; tourist attractions; cave tours; scenic railroads; aerial tramways;
          hot air balloon rides; helicopter sightseeing; tour guides; fishing charters; fishing guides;
          hunting outfitters; whitewater rafting; kayak rental; canoe rental; boat rental; personal watercraft rental;
          bicycle rental; ski rental; snowmobile rental; golf cart rental; beach equipment rental;
          scuba diving instruction; surf schools; sailing schools; ski schools; skydiving; public swimming pools;
          tennis courts; pickleball courts; ice rinks; skate parks; indoor playgrounds; day camps; ticket brokers;
          picnic grounds; fishing piers; virtual reality arcades; karaoke rooms; team building activities;
          carnival ride operators; professional athletes; sports officials; golf simulators; wax museums; carriage rides
