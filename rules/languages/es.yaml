name: Spanish
decimal_mark: ","
endings: {did: "é, í", adverb: mente}
letters: {ñ: 2}
numbers:
  {cero: 0, un: 1, una: 1, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10,
   once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17, dieciocho: 18, diecinueve: 19,
   veinte: 20, veintiún: 21, veintiuna: 21, veintidós: 22, veintitrés: 23, veinticuatro: 24, veinticinco: 25,
   treinta: 30, treinta y: 30, cuarenta: 40, cuarenta y: 40, cincuenta: 50, cien: 100}
words:
  tests: pruebas, prueba, casos de prueba
  tests+entire_suite: batería, batería de pruebas, suite de pruebas, suite de tests
  test_unit: casos, escenarios, ejemplos
  suite: integración
  build+compile: compilación
  build+compile+intransitive: compila, compilan, compiló, compilando, compilado, compilada
  build+intransitive: se construye, construye
  lint: análisis estático
  lint+layout: formato, formateo, formateador
  types: tipos, tipado, comprobación de tipos, verificación de tipos, chequeo de tipos
  types+errors: error de tipo*, errores de tipo*, errores de tipado
  checks: comprobaciones, comprobación, verificaciones, verificación, validación, chequeos
  ci: integración continua
  errors: errores, problemas, problema, incidencias, quejas, infracciones, observaciones
  warnings: aviso, avisos, advertencia*
  failures: fallo, fallos, fallas
  regressions: regresi*
  pass: pasa, pasan, pasó, pasaron, pasando, pasar, pasad*, verde, verdes, en verde, superad*, supera, superan,
    aprobad*, éxito, exitos*, correcto, correcta, correctos, correctas, salió bien, en orden, terminó bien
  pass+clean: limpio, limpia, limpios, limpias
  fail: falla, fallan, falló, fallaron, fallando, fallid*, en rojo, rot*, rompió, rechazad*, rechazó
  flags: reporta, reportó, marca, señala, detecta, detectó, queja, encuentra, da, dio, arroja
  skip: omitid*, saltad*, omití
  works: funciona, funcionan, funcionando, funcionó, funcionaron, funcionar
  fixed: corregid*, resuelt*, solucionad*, arreglad*, desapareci*, ya no ocurre, ya no se reproduce, ya no aparece
  properly: correctamente, bien, como se espera*, como antes, con normalidad
  result: resuelve, soluciona, arregla, corrige, pase, pasen, funcione, compilar
  bug: error, problema, fallo, defecto, bloqueo, fuga
  done: hecho, hecha, hechos, hice, completad*, terminó, termina, finalizó, realizad*
  done+applied: aplicad*, apliqué
  file: archivo, archivos, fichero*
  file+tests: archivo* de prueba*, archivo* de test*, fichero* de prueba*, fichero* de test*
  source: código, código fuente
  docs: documentación
  folder: carpeta*, directorio*
  created: creé, cread*, creó, escribí, escrit*, generé, generad*, guardé
  added: añadí, añadid*, añadió, agregué, agregad*, agregó, incluí, incorporé
  changed: modifiqué, modificad*, modificó, modificaron, actualicé, actualizad*, actualizó, edité, editad*, toqué,
    tocad*, tocó, tocaron, cambié, cambiad*, cambió, cambiaron, ajusté, ajustad*, corregí, corregid*, arreglé,
    reescribí, reescrit*, refactoricé, refactorizad*, sustituí, reemplacé, implementé, implementad*, registré,
    documenté, simplifiqué, extraje, afectad*, regeneré, marqué
  changes: cambio, cambios, modificaciones, modificación, ediciones, corrección, toca, modifica, cambia, afecta, incluye
  deleted: eliminé, eliminad*, eliminó, borré, borrad*, quité, quitad*
  moved: moví, movid*, renombré, renombrad*
  unchanged: intact*, igual, iguales, como estaba*, tal cual, sin tocar
  insertions: inserciones, inserción, adiciones, líneas añadidas, líneas agregadas, líneas nuevas
  deletions: eliminaciones, eliminación, borrados, líneas eliminadas, líneas borradas
  read: leí, releí, leíd*, revisé, revisad*, analicé, examiné, repasé, inspeccioné
  ran: ejecuté, ejecutad*, ejecutó, ejecutaron, corrí, corrió, lancé, lanzado
  run: ejecutar, correr
  used: llamé, jugué, usé, cargué, entré
  verified: verifiqué, comprobé, confirmé, validé, reproduje, comprobó, verificó, confirmó
  verified+be: verificad*, comprobad*, confirmad*, validad*
  verified+tested: probé, probó, volví a probar
  verified+tested+be: probad*
  verify: verificar, comprobar, probar, confirmar, validar
  live: manualmente, a mano, reales, en vivo, de extremo a extremo, de punta a punta, producción
  live+screen: navegador, emulador, simulador, dispositivo, visualmente, pantalla
  installed: instalé, instalad*
  published: publiqué, publicad*, desplegué, desplegad*, desplegó, publicó
  migration: migración, migraciones
  started: inicié, reinicié, reiniciad*, arranqué, levanté
  server: servidor, servicio, contenedor
  committed: commiteé, commitead*, comitead*
  landed: entró, entraron
  pushed: subí, subido, subidos, empujé, pusheé, pushead*, envié, enviad*
  merged: fusioné, fusionad*, fusionó, mergeé, mergead*, integrad*
  tag: etiqueta
  tagged: etiqueté, etiquetad*
  branch: rama, ramas
  opened: abrí, abiert*
  closed: cerré, cerrad*
  issue: incidencia
  thread: comentario*
  tree: árbol, árbol de trabajo, directorio de trabajo, repositorio, copia de trabajo
  dirty: suci*, pendientes, sin commit*, sin confirmar
  ahead: por delante
  synced: sincronizad*, al día
  remote: remoto
  queued: en curso, en cola
  metric: tamaño, duración, latencia, memoria, puntuación, media, promedio, tiempo, paquete
  metric+coverage: cobertura
  measured: tardó, tarda, medí, pesa, ocupa, muestra, mostró, devolvió, devuelve, generó, produjo, quedó en, bajó, subió,
    encontró, procesó, duró
  measured+source_of: bajó de, subió de, pasó de, baja de, pasa de
  setting: límite, por defecto, predeterminad*, máximo, mínimo, objetivo, intervalo, caduca, expira
  about: unos, unas, aproximadamente, cerca de, casi, alrededor de
  seconds: segundo, segundos
  minutes: minuto, minutos
  lines: líneas
  items: filas, registros, caracteres, entradas
  all: todos, todas, todo, ambos, ambas, cada
  all+whole: toda, completa, completo, enter*
  only: solo, sólo, únicamente, solamente, se limitan, se limita, limitad*
  other: otro, otra, otros, otras, demás, resto, más
  outside: fuera, aparte, excepto, salvo
  new: nuevo, nueva, nuevos, nuevas
  existing: existente*
  session: sesión
  total: en total
  of+article: de
  none: ningún, ninguna, ninguno, nada, sin, ni, no hay, no hubo
  not: no, nunca, tampoco
  not+unable: no pude, no he podido, no fue posible, no se pudo, no puedo
  preexisting: preexistente*, ya fallaba*, ya existía*
  past: antes, al principio, anteriormente, fallaba*
  always+first: a la primera, primer intento
  now: ahora, ya, aún, todavía, sigue, siguen, vuelve a, vuelven a, de nuevo
  hedge: debería*, debe, deben, probablemente, quizá*, tal vez, creo, espero, en principio, en teoría, parece, supongo,
    seguramente
  future: voy a, va a, van a, vamos a, será, habrá que, hay que, puede*, puedo, podría*, necesita*, falta, faltan,
    conviene, convendría, recomiendo, sugiero, quieres, sería, tendrás, tienes que, hace falta, por favor
  purpose: para que, para asegurar*, para confirmar, para verificar, para comprobar, garantiza
  condition: si, cuando, en cuanto, una vez, mientras, hasta que, en caso de
  imperative: ejecuta, ejecute, corre, lanza, verifica, comprueba, confirma, revisa, haz, añade, agrega, actualiza,
    recuerda, asegúrate, espera, abre, instala, no toques, no modifiques, no edites, considera, vuelve
  plan: próximo* paso*, siguiente* paso*, por hacer, pendiente, sugerencia*, recomendaci*, plan, cómo probar*
  plan+unchecked: sin verificar, no verificado, no probado, sin probar
  me: yo, he, hemos
  you: tú, tu, tus, usted
  be: es, son, está, están, fue, fueron, ha, han, sido, quedó, queda, quedan, quedaron, tiene, tienen, dejé, hay,
    sale, salió, permanece*
  article: el, la, los, las, lo, del, se, ese, esa, este, esta, esto, también, además, luego, resultado, estado, final
  determiner: el
  relative: que
  in: en, a, al, dentro, bajo, para
  with: con, por, como, contra, tras, mediante
  and: y, e, o
  break: pero, aunque, así que, sin embargo
  break+explains: porque, ya que, pues
