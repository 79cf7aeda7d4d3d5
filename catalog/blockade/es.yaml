title: Bloqueo
summary: "Sin saltos: acércate a un peón solitario y cierra el cerco."
notes:
  huffing: null
  edges: Hacen falta cuatro peones para cercar a uno en el centro, dos en el borde y uno en la esquina. Un grupo inmovilizado no se captura.
captions:
  enclosure: El cuarto peón cierra el cerco
  edge: En el borde bastan dos
