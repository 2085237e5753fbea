code: 84
title: Museums, Art Galleries, and Botanical and Zoological Gardens
groups:
  - code: 841
    title: Museums and Art Galleries
    industries:
      - code: 8412
        title: Museums and Art Galleries
        type: service
        naics: [712110, 712120]
        terms: >-
          museums; art museums; historic sites; science centers; history museums; children's museums;
          natural history museums; planetariums; public art galleries; halls of fame; historic houses;
          traveling exhibitions; heritage centers; maritime museums
  - code: 842
    title: Arboreta and Botanical or Zoological Gardens
    industries:
      - code: 8422
        title: Arboreta and Botanical or Zoological Gardens
        type: service
        naics: [712130, 712190]
        terms: >-
          zoos; botanical gardens; public aquariums; arboretums; wildlife parks; aviaries; safari parks; nature centers;
          butterfly gardens; plant conservatories; petting zoos; reptile exhibits; nature preserves
