setups:
  work-support:
    description: The people who write to all staff, and are in no one's team.
    parameters:
      it: {newcomer: colleague, title: {en: IT support, zh: 信息技术部}}
      hr: {newcomer: colleague, title: {en: Human resources, zh: 人事部}}
      building: {newcomer: colleague, title: {en: Facilities, zh: 行政部}}
    gains:
      traits: {work_it: $it, work_hr: $hr, work_building: $building}

  work-sellers:
    description: Firms that have got hold of the persona's address.
    parameters:
      first: {company: {en: Solutions, zh: 企业服务}}
      second: {company: {en: Business Group, zh: 商务咨询}}
      third: {company: {en: Direct, zh: 供应链}}
    gains:
      traits: {work_seller_a: $first, work_seller_b: $second, work_seller_c: $third}
