code: 40
title: Railroad Transportation
groups:
  - code: 401
    title: Railroads
    industries:
      - code: 4011
        title: Railroads, Line-Haul Operating
        type: transport
        naics: [482111, 482112]
        terms: >-
          railroads; rail freight; freight railroads; rail transportation; Class I railroads; regional railroads;
          short line railroads; intermodal rail service; carload freight; unit train service; bulk rail shipping;
          grain rail transport; coal rail transport; tank car shipping; automotive rail transport;
          refrigerated rail service; piggyback service; cross-border rail freight; intercity passenger rail;
          high-speed rail service; sleeper train service; railways
      - code: 4013
        title: Railroad Switching and Terminal Establishments
        type: transport
        naics: [488210, 482112]
        terms: >-
          railroad switching; rail terminals; terminal railroads; switching railroads; belt line railroads;
          industrial switching; in-plant rail switching; port railroads; rail yard operations; classification yards;
          railcar spotting; railcar interchange; shunting services; railroad stations; logging railroads
