words:
  life-road:
    - {en: Alder Road, zh: 梧桐路}
    - {en: Tanner Street, zh: 文汇路}
    - {en: Orchard Lane, zh: 桂花巷}
    - {en: Foundry Street, zh: 望江路}
    - {en: Linden Avenue, zh: 学府街}
    - {en: Weaver Street, zh: 青石路}
    - {en: Quarry Road, zh: 迎春路}
    - {en: Heron Way, zh: 白鹭街}
    - {en: Chapel Street, zh: 永宁路}
    - {en: Millpond Road, zh: 荷塘路}
    - {en: Juniper Avenue, zh: 银杏大道}
    - {en: Ferry Lane, zh: 码头街}
