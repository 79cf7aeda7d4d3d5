title: Hütchenjagd im Team
summary: "Zwei gegen zwei: Fang die Hüte des anderen Teams und rette die deines Partners."
