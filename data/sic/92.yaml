code: 92
title: Justice, Public Order, and Safety
groups:
  - code: 921
    title: Courts
    industries:
      - code: 9211
        title: Courts
        type: government
        naics: [922110]
        terms: >-
          courts; district courts; appeals courts; supreme courts; municipal courts; family courts; probate courts;
          bankruptcy courts; traffic courts; small claims courts; court clerks; judiciary
  - code: 922
    title: Public Order and Safety
    industries:
      - code: 9221
        title: Police Protection
        type: government
        naics: [922120]
        terms: >-
          police departments; law enforcement; sheriffs' offices; state police; highway patrol;
          criminal investigation bureaus; marshals; constables; transit police; park police; tribal police
      - code: 9222
        title: Legal Counsel and Prosecution
        type: government
        naics: [922130]
        terms: >-
          district attorneys; attorneys general; public defenders; prosecutors; city attorneys; county counsel;
          United States attorneys; solicitors general; government legal counsel; justice departments
      - code: 9223
        title: Correctional Institutions
        type: government
        naics: [922140]
        terms: >-
          prisons; jails; correctional facilities; departments of corrections; penitentiaries; detention centers;
          juvenile detention; reformatories; prison farms; houses of correction
      - code: 9224
        title: Fire Protection
        type: government
        naics: [922160]
        terms: >-
          fire departments; volunteer fire companies; fire marshals; fire districts; firefighting; fire and rescue;
          fire prevention bureaus; fire stations; wildland fire agencies; airport fire services
      - code: 9229
        title: Public Order and Safety, Not Elsewhere Classified
        type: government
        naics: [922190]
        terms: >-
          emergency management agencies; public safety departments; civil defense; 911 dispatch centers;
          disaster preparedness offices; homeland security offices; criminal justice statistics centers;
          consumer product safety agencies; law enforcement planning boards; emergency operations centers
