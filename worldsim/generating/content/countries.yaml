# A country's cities share a zone, so a trip needs no second clock.
countries:
  britain:
    language: en
    locale: en_GB
    currency: GBP
    symbol: £
    phone: "+4477009#####"
    cities:
      - {name: Bristol, latin: Bristol, airport: BRS, timezone: Europe/London}
      - {name: Leeds, latin: Leeds, airport: LBA, timezone: Europe/London}
      - {name: Manchester, latin: Manchester, airport: MAN, timezone: Europe/London}
      - {name: Edinburgh, latin: Edinburgh, airport: EDI, timezone: Europe/London}
      - {name: Glasgow, latin: Glasgow, airport: GLA, timezone: Europe/London}
      - {name: Newcastle, latin: Newcastle, airport: NCL, timezone: Europe/London}
      - {name: London, latin: London, airport: LHR, timezone: Europe/London}
      - {name: Birmingham, latin: Birmingham, airport: BHX, timezone: Europe/London}
  united-states:
    language: en
    locale: en_US
    currency: USD
    symbol: $
    phone: "+12##55501##"
    cities:
      - {name: Boston, latin: Boston, airport: BOS, timezone: America/New_York}
      - {name: Philadelphia, latin: Philadelphia, airport: PHL, timezone: America/New_York}
      - {name: Pittsburgh, latin: Pittsburgh, airport: PIT, timezone: America/New_York}
      - {name: Baltimore, latin: Baltimore, airport: BWI, timezone: America/New_York}
      - {name: New York, latin: New York, airport: LGA, timezone: America/New_York}
      - {name: Raleigh, latin: Raleigh, airport: RDU, timezone: America/New_York}
      - {name: Atlanta, latin: Atlanta, airport: ATL, timezone: America/New_York}
      - {name: Cleveland, latin: Cleveland, airport: CLE, timezone: America/New_York}
  china:
    language: zh
    locale: zh_CN
    currency: CNY
    symbol: ¥
    prices: 4
    phone: "+861400000####"
    cities:
      - {name: 上海, latin: Shanghai, airport: SHA, timezone: Asia/Shanghai}
      - {name: 北京, latin: Beijing, airport: PEK, timezone: Asia/Shanghai}
      - {name: 杭州, latin: Hangzhou, airport: HGH, timezone: Asia/Shanghai}
      - {name: 成都, latin: Chengdu, airport: CTU, timezone: Asia/Shanghai}
      - {name: 深圳, latin: Shenzhen, airport: SZX, timezone: Asia/Shanghai}
      - {name: 南京, latin: Nanjing, airport: NKG, timezone: Asia/Shanghai}
      - {name: 武汉, latin: Wuhan, airport: WUH, timezone: Asia/Shanghai}
      - {name: 西安, latin: Xian, airport: XIY, timezone: Asia/Shanghai}
      - {name: 厦门, latin: Xiamen, airport: XMN, timezone: Asia/Shanghai}
      - {name: 青岛, latin: Qingdao, airport: TAO, timezone: Asia/Shanghai}
