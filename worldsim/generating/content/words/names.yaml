# What names and addresses are made of. A brand is a head and a tail.
words:
  provider: [post.example, inbox.example, mailbox.example, letters.example]
  surname-zh:
    [{name: 王, latin: wang}, {name: 李, latin: li}, {name: 张, latin: zhang},
     {name: 刘, latin: liu}, {name: 陈, latin: chen}, {name: 杨, latin: yang},
     {name: 黄, latin: huang}, {name: 赵, latin: zhao}, {name: 吴, latin: wu},
     {name: 周, latin: zhou}, {name: 徐, latin: xu}, {name: 孙, latin: sun},
     {name: 马, latin: ma}, {name: 朱, latin: zhu}, {name: 胡, latin: hu},
     {name: 郭, latin: guo}, {name: 何, latin: he}, {name: 林, latin: lin},
     {name: 高, latin: gao}, {name: 罗, latin: luo}, {name: 郑, latin: zheng},
     {name: 梁, latin: liang}, {name: 谢, latin: xie}, {name: 宋, latin: song},
     {name: 唐, latin: tang}, {name: 韩, latin: han}, {name: 冯, latin: feng},
     {name: 邓, latin: deng}, {name: 曹, latin: cao}, {name: 彭, latin: peng},
     {name: 曾, latin: zeng}, {name: 肖, latin: xiao}, {name: 田, latin: tian},
     {name: 董, latin: dong}, {name: 潘, latin: pan}, {name: 袁, latin: yuan},
     {name: 蔡, latin: cai}, {name: 蒋, latin: jiang}, {name: 余, latin: yu},
     {name: 杜, latin: du}, {name: 叶, latin: ye}, {name: 程, latin: cheng},
     {name: 苏, latin: su}, {name: 魏, latin: wei}, {name: 丁, latin: ding},
     {name: 沈, latin: shen}, {name: 姚, latin: yao}, {name: 卢, latin: lu}]
  brand-head-en:
    [{name: Alder}, {name: Amber}, {name: Ash}, {name: Birch}, {name: Bram}, {name: Cedar},
     {name: Clay}, {name: Copper}, {name: Crane}, {name: Dun}, {name: Elder}, {name: Elm},
     {name: Fair}, {name: Fern}, {name: Finch}, {name: Glen}, {name: Hale}, {name: Harrow},
     {name: Hazel}, {name: Heron}, {name: Holly}, {name: Iron}, {name: Lark}, {name: Linden},
     {name: Maple}, {name: Marl}, {name: Mill}, {name: Moss}, {name: North}, {name: Oak},
     {name: Quill}, {name: Raven}, {name: Reed}, {name: Rowan}, {name: Sedge}, {name: Silver},
     {name: Stone}, {name: Thorn}, {name: West}, {name: Wren}]
  brand-tail-en:
    [{name: bank}, {name: bourne}, {name: bridge}, {name: brook}, {name: combe}, {name: court},
     {name: crest}, {name: croft}, {name: dale}, {name: field}, {name: ford}, {name: gate},
     {name: haven}, {name: hill}, {name: holm}, {name: hurst}, {name: leigh}, {name: mead},
     {name: mere}, {name: point}, {name: ridge}, {name: stead}, {name: vale}, {name: view},
     {name: way}, {name: well}, {name: wick}, {name: wood}, {name: worth}]
  brand-head-zh:
    [{name: 青, latin: qing}, {name: 远, latin: yuan}, {name: 明, latin: ming},
     {name: 嘉, latin: jia}, {name: 恒, latin: heng}, {name: 瑞, latin: rui},
     {name: 云, latin: yun}, {name: 启, latin: qi}, {name: 锦, latin: jin},
     {name: 安, latin: an}, {name: 景, latin: jing}, {name: 鸿, latin: hong},
     {name: 博, latin: bo}, {name: 泽, latin: ze}, {name: 松, latin: song},
     {name: 澄, latin: cheng}, {name: 朗, latin: lang}, {name: 沐, latin: mu},
     {name: 星, latin: xing}, {name: 拓, latin: tuo}, {name: 澜, latin: lan},
     {name: 悦, latin: yue}, {name: 翰, latin: han}, {name: 初, latin: chu},
     {name: 望, latin: wang}, {name: 知, latin: zhi}, {name: 竹, latin: zhu},
     {name: 岚, latin: lan}, {name: 宁, latin: ning}, {name: 晨, latin: chen}]
  brand-tail-zh:
    [{name: 禾, latin: he}, {name: 川, latin: chuan}, {name: 源, latin: yuan},
     {name: 桥, latin: qiao}, {name: 舟, latin: zhou}, {name: 岳, latin: yue},
     {name: 溪, latin: xi}, {name: 辰, latin: chen}, {name: 峰, latin: feng},
     {name: 庭, latin: ting}, {name: 林, latin: lin}, {name: 海, latin: hai},
     {name: 达, latin: da}, {name: 和, latin: he}, {name: 丰, latin: feng},
     {name: 谷, latin: gu}, {name: 原, latin: yuan}, {name: 帆, latin: fan},
     {name: 石, latin: shi}, {name: 湾, latin: wan}, {name: 泉, latin: quan},
     {name: 野, latin: ye}, {name: 南, latin: nan}, {name: 木, latin: mu},
     {name: 田, latin: tian}]
