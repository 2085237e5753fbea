code: 80
title: Health Services
groups:
  - code: 801
    title: Offices and Clinics of Doctors of Medicine
    industries:
      - code: 8011
        title: Offices and Clinics of Doctors of Medicine
        type: service
        naics: [621111, 621112, 621491, 621493]
        terms: >-
          physicians; medical clinics; primary care; doctors; urgent care; family medicine; pediatricians;
          internal medicine; cardiologists; dermatologists; surgeons; orthopedic surgeons;
          obstetricians and gynecologists; ophthalmologists; psychiatrists; oncologists; radiologists;
          anesthesiologists; neurologists; urologists; gastroenterologists; plastic surgery; allergists;
          ambulatory surgery centers; telemedicine; occupational medicine; fertility clinics; HMO medical centers;
          pain management; physical exams
  - code: 802
    title: Offices and Clinics of Dentists
    industries:
      - code: 8021
        title: Offices and Clinics of Dentists
        type: service
        naics: [621210]
        terms: >-
          dentists; dental clinics; orthodontists; oral surgeons; teeth cleaning; dental implant surgery;
          cosmetic dentistry; pediatric dentists; root canals; periodontists; endodontists; prosthodontists;
          teeth whitening; emergency dental care; tooth extraction; dental fillings
  - code: 803
    title: Offices and Clinics of Doctors of Osteopathy
    industries:
      - code: 8031
        title: Offices and Clinics of Doctors of Osteopathy
        type: service
        naics: [621111, 621112]
        terms: >-
          osteopathic physicians; osteopaths; osteopathic clinics; osteopathic manipulative treatment;
          doctors of osteopathy; osteopathic family medicine; cranial osteopathy; osteopathic sports medicine;
          osteopathic surgeons; osteopathic pediatrics; neuromusculoskeletal medicine; osteopathic psychiatry
  - code: 804
    title: Offices and Clinics of Other Health Practitioners
    industries:
      - code: 8041
        title: Offices and Clinics of Chiropractors
        type: service
        naics: [621310]
        terms: >-
          chiropractors; chiropractic clinics; spinal adjustments; chiropractic care; spinal decompression;
          sports chiropractic; back pain treatment; neck pain treatment; whiplash treatment; pediatric chiropractic;
          posture correction; prenatal chiropractic
      - code: 8042
        title: Offices and Clinics of Optometrists
        type: service
        naics: [621320]
        terms: >-
          optometrists; eye exams; contact lens fittings; vision care; optometry clinics; vision therapy;
          eyeglass prescriptions; low vision care; pediatric optometry; dry eye treatment; vision screening;
          myopia management
      - code: 8043
        title: Offices and Clinics of Podiatrists
        type: service
        naics: [621391]
        terms: >-
          podiatrists; foot doctors; foot and ankle clinics; diabetic foot care; bunion surgery; heel pain treatment;
          ingrown toenail treatment; foot orthotic fitting; podiatric surgery; chiropodists; sports podiatry;
          plantar fasciitis treatment
      - code: 8049
        title: Offices and Clinics of Health Practitioners, Not Elsewhere Classified
        type: service
        naics: [621340, 621330, 621399]
        terms: >-
          physical therapy; psychologists; occupational therapy; speech therapy; acupuncture; dietitians; audiologists;
          nutritionists; psychotherapy; midwives; nurse practitioners; naturopaths; hypnotherapy; dental hygienists;
          private duty nurses; respiratory therapists; physiotherapists; applied behavior analysis;
          lactation consultants; music therapy; homeopaths; physician assistants; online therapy
  - code: 805
    title: Nursing and Personal Care Facilities
    industries:
      - code: 8051
        title: Skilled Nursing Care Facilities
        type: service
        naics: [623110, 623311, 623210]
        terms: >-
          skilled nursing facilities; nursing homes; long-term care; post-acute care; subacute care;
          short-term rehabilitation stays; extended care facilities; ventilator care units;
          continuing care retirement communities; skilled dementia care; transitional care; round-the-clock nursing care
      - code: 8052
        title: Intermediate Care Facilities
        type: service
        naics: [623110, 623210, 623311]
        terms: >-
          intermediate care facilities; intermediate nursing care; intellectual disability care facilities;
          developmental disability nursing homes; ICF/IID homes; residential habilitation; supervised nursing care;
          intermediate care homes; pediatric intermediate care; long-term disability care;
          health-related care facilities; active treatment residences
      - code: 8059
        title: Nursing and Personal Care Facilities, Not Elsewhere Classified
        type: service
        naics: [623110, 623311, 623210]
        terms: >-
          convalescent homes; personal care homes; rest homes; memory care; domiciliary care; custodial care;
          residential respite care; inpatient hospices; Alzheimer's care facilities; psychiatric convalescent homes;
          care homes; recovery care homes
  - code: 806
    title: Hospitals
    industries:
      - code: 8062
        title: General Medical and Surgical Hospitals
        type: service
        naics: [622110]
        terms: >-
          hospitals; medical centers; emergency rooms; acute care; inpatient surgery; community hospitals;
          teaching hospitals; trauma centers; intensive care; health systems; critical access hospitals;
          labor and delivery; inpatient care; general hospitals
      - code: 8063
        title: Psychiatric Hospitals
        type: service
        naics: [622210]
        terms: >-
          psychiatric hospitals; mental hospitals; inpatient psychiatric care; behavioral health hospitals;
          adolescent psychiatric hospitals; geriatric psychiatric care; forensic psychiatric hospitals;
          acute psychiatric care; inpatient crisis stabilization; state mental hospitals; psychiatric intensive care;
          inpatient eating disorder treatment
      - code: 8069
        title: Specialty Hospitals, Except Psychiatric
        type: service
        naics: [622310, 622210, 622110]
        terms: >-
          specialty hospitals; children's hospitals; cancer hospitals; rehabilitation hospitals; orthopedic hospitals;
          heart hospitals; maternity hospitals; eye and ear hospitals; long-term acute care hospitals;
          addiction treatment hospitals; inpatient detoxification; burn hospitals; chronic disease hospitals;
          tuberculosis hospitals
  - code: 807
    title: Medical and Dental Laboratories
    industries:
      - code: 8071
        title: Medical Laboratories
        type: service
        naics: [621511, 621512]
        terms: >-
          medical laboratories; blood tests; diagnostic imaging; clinical laboratories; pathology services;
          genetic testing; drug testing; MRI scans; CT scans; X-ray services; diagnostic ultrasound; mammography;
          urinalysis; molecular diagnostics; toxicology screening; paternity testing; PCR testing; cytology; histology;
          mobile X-ray; PET scans
      - code: 8072
        title: Dental Laboratories
        type: service
        naics: [339116]
        terms: >-
          dental laboratories; dentures; dental crowns; dental bridges; porcelain veneers;
          custom orthodontic appliances; partial dentures; implant restorations; zirconia crowns; dental night guards;
          dental milling centers; orthodontic retainers; denture repair; custom clear aligners
  - code: 808
    title: Home Health Care Services
    industries:
      - code: 8082
        title: Home Health Care Services
        type: service
        naics: [621610]
        terms: >-
          home health care; visiting nurses; in-home care; home health aides; home hospice care; home infusion therapy;
          in-home nursing; home physical therapy; pediatric home care; home wound care; live-in caregivers;
          home palliative care; home care agencies; remote patient monitoring
  - code: 809
    title: Miscellaneous Health and Allied Services, Not Elsewhere Classified
    industries:
      - code: 8092
        title: Kidney Dialysis Centers
        type: service
        naics: [621492]
        terms: >-
          dialysis centers; hemodialysis; peritoneal dialysis; kidney dialysis; home dialysis training; renal care;
          outpatient dialysis; nocturnal dialysis; dialysis clinics; travel dialysis; acute dialysis services;
          end-stage renal disease care
      - code: 8093
        title: Specialty Outpatient Facilities, Not Elsewhere Classified
        type: service
        naics: [621498, 621420, 621410]
        terms: >-
          outpatient clinics; outpatient addiction treatment; mental health clinics; family planning clinics;
          outpatient rehabilitation; methadone clinics; sleep disorder centers; alcohol treatment programs;
          intensive outpatient programs; respiratory therapy clinics; biofeedback centers; wound care centers;
          infusion centers; birth control clinics; cardiac rehabilitation; outpatient detoxification;
          hyperbaric oxygen therapy; community health centers
      - code: 8099
        title: Health and Allied Services, Not Elsewhere Classified
        type: service
        naics: [621999, 621991, 621410, 541430, 541922]
        terms: >-
          blood banks; health screening; plasma donation centers; organ procurement; tissue banks; sperm banks;
          cord blood banking; hearing testing; workplace wellness programs; insurance physicals; childbirth classes;
          biometric screening; flu shot clinics; medical case management; eye banks; on-site medical services;
          blood drives; respirator fit testing; medical utilization review; human milk banks
