name: Spanish
decimal_mark: ","
endings: {did: "é, í", adverb: mente}
letters: {ñ: 2}
numbers:
  {cero: 0, un: 1, una: 1, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10,
   once: 11, doce: 12, docena: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17, dieciocho: 18,
   diecinueve: 19, veinte: 20, veintiún: 21, veintiuno: 21, veintiuna: 21, veintidós: 22, veintitrés: 23,
   veinticuatro: 24, veinticinco: 25, veintiséis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30,
   treinta y: 30, cuarenta: 40, cuarenta y: 40, cincuenta: 50, cincuenta y: 50, sesenta: 60, sesenta y: 60, setenta: 70,
   setenta y: 70, ochenta: 80, ochenta y: 80, noventa: 90, noventa y: 90, cien: 100}
words:
  # A borrowed word in a phrase is cut to a stem (depl*), so that English text does not count as this language.
  # Checks
  tests: pruebas, prueba, caso* de prueba*, caso* de test*, pruebas de, pruebas del, tests de, tests del,
    prueba* de regresión, test* de regresión, prueba* unitari*, prueba* automátic*, prueba* automatizad*,
    test* unitari*, test* automátic*, test* automatizad*
  tests+entire_suite: batería, batería de pruebas, batería de tests, suite de pruebas, suite de tests, juego de pruebas,
    juego de tests, banco de pruebas, banco de tests
  tests+suite: prueba* de integración, prueba* de humo, prueba* de aceptación, prueba* de contrato,
    prueba* de extremo a extremo, test* de integración, test* de humo, test* de aceptación, test* de contrato,
    test* de extremo a extremo
  test_unit: casos, escenarios, ejemplos, ejecuciones
  suite: integración
  assertions: aserciones, aserción
  build: construcción, empaquetado
  build+compile: compilación, compilaciones, compilador, recompilación
  build+compile+intransitive: compila, compilan, compiló, compilaron, compilando, compilé, recompilé, recompila,
    ha compilado, han compilado, he compilado
  build+compile+intransitive+participle: compilado, compilada, compilados, compiladas
  build+compile+fail+now: sigue* sin compilar, ya no compila, aún no compila, todavía no compila, dejó de compilar
  build+compile+intransitive+pass+now: vuelve a compilar, vuelven a compilar, volvió a compilar
  build+intransitive: construye, construyen, construyó, construí, construid*, reconstruí, buildea, buildeó, empaqueta
  lint: análisis estático, linteo, comprobación de estilo, revisión de estilo, chequeo de estilo, reglas de estilo
  lint+layout: formateo, formateador, comprobación de formato, comprobación del formato, verificación de formato,
    verificación del formato, chequeo de formato, chequeo del formato, revisión de formato, revisión del formato
  lint+layout+label: formato
  types: tipos, tipado, comprobaci* de tipos, comprobaci* de tipado, verificaci* de tipos, verificaci* de tipado,
    chequeo* de tipos, chequeo* de tipado, revisión de tipos, revisión de tipado, validación de tipos,
    validación de tipado, análisis de tipos, análisis de tipado, comprobador de tipos, verificador de tipos
  types+errors: error* de tipo, error* de tipos, error* de tipado, error* de typescript, problema* de tipo,
    problema* de tipos, problema* de tipado, problema* de typescript, fallo* de tipo, fallo* de tipos, fallo* de tipado,
    fallo* de typescript
  checks: comprobaciones, comprobación, verificaciones, verificación, validación, validaciones, chequeo, chequeos,
    controles de calidad
  loose: tipos, validación, comprobación, verificación
  ci: integración continua
  ci+required: checks obligatorios, checks requeridos
  ci+label: flujo* de trabajo
  errors: errores, problemas, problema, incidencias, quejas, infracciones, infracción, observaciones, violaciones,
    hallazgos, ofensas, objeciones, pegas, inconvenientes, incidentes, contratiempos
  warnings: aviso, avisos, advertencia*, alertas
  failures: fallo, fallos, fallas
  regressions: regresión, regresiones
  # Outcomes
  pass+green: pasa, pasan, pasó, pasaron, pasando, ha pasado, han pasado, verde, verdes, en verde, pasó a verde,
    pasaron a verde
  pass: pasar, pasados, pasadas, superad*, supera, superan, superó, superaron, aprobad*, aprueba, aprueban, aprobó,
    aprobaron, éxito, exitos*, satisfactori*, correcto, correcta, correctos, correctas, en orden, en regla, todo bien,
    sale bien, salen bien, salió bien, salieron bien, salido bien, está bien, están bien, fue bien, fueron bien,
    ido bien, cuadra, cuadran, conforme, contento, impecable*, termina bien, termina correctamente, terminó bien,
    terminó correctamente, terminaron bien, terminaron correctamente, terminado bien, terminado correctamente,
    finalizó bien, finalizó correctamente, finalizaron bien, finalizaron correctamente, acabó bien, acabó correctamente,
    acabaron bien, acabaron correctamente, completó bien, completó correctamente, visto bueno, luz verde, sin novedad*,
    código 0, código de salida 0
  pass+always+first: pasa a la primera, pasan a la primera, pasó a la primera, pasaron a la primera
  pass+clean: limpio, limpia, limpios, limpias, limpiamente, nada que objetar, nada que reportar, nada que señalar,
    nada que corregir, nada que decir, no se queja, no protesta, no rechista, no se quejó, no protestó
  fail: falla, fallan, falló, fallaron, fallando, fallado, fallid*, rojo, rojos, rojas, en rojo, roto, rota, rotos,
    rotas, rompió, rompieron, rompe, rompen, rechazad*, rechazó, fracasó, reventó, revienta, peta, petó, truena, tronó,
    se cae, se caen, se cayó, termina con error, termina en error, terminó con error, terminó en error,
    terminaron con error, terminaron en error, acabó con error, acabó en error, finalizó con error, finalizó en error
  bygone+fail: falló, fallaron
  fail+now: sigue* sin pasar, que aún falla, que aún fallan, que todavía falla, que todavía fallan, que sigue* fallando,
    dejó de pasar, dejaron de pasar
  flags: reporta, reportan, reportó, marca, marcó, señala, señalan, señaló, detecta, detectan, detectó, queja, quejó,
    encuentra, encuentran, encontró, da, dan, dio, dieron, arroja, arrojan, arrojó, informa, informó, protesta, emite
  skip: omitid*, saltad*, omití, salté, omitió, omitieron, ignorad*
  works: funciona, funcionan, funcionando, funcionó, funcionaron, funcionar, funcionado, se comporta, operativo,
    operativa
  works+properly: va bien, van bien, anda bien, andan bien, marcha bien, responde bien, carga bien, arranca bien,
    se ven bien, va perfecto, responde correctamente, carga correctamente, arranca correctamente,
    renderiza correctamente, se muestra correctamente, hace lo que debe
  fixed: corregid*, resuelt*, solucionad*, arreglad*, subsanad*, solventad*, desapareció, desaparecieron, desaparecido,
    se resolvió, se solucionó, ya no ocurre, ya no sucede, ya no se reproduce, ya no aparece, ya no se produce,
    ya no se da, ya no se cuelga, ya no se repite, dejó de ocurrir, dejó de aparecer, dejó de reproducirse,
    no volvió a ocurrir, no volvió a aparecer, no vuelve a ocurrir, no vuelve a aparecer
  properly: correctamente, bien, como se espera*, como antes, como debe, como debería, como corresponde, como es debido,
    como esperaba, con normalidad, según lo esperado, según lo previsto, perfectamente, normalmente, adecuadamente
  result: resuelve, resuelva, soluciona, solucione, arregla, arregle, corrige, corrija, pase, pasen, funcione,
    funcionen, compilar, solucionar, arreglar, corregir, bastar, ponga en verde
  bug: error, problema, fallo, falla, defecto, bloqueo, fuga, cuelgue, caída, excepción, condición de carrera, parpadeo
  done: hecho, hecha, hechos, hechas, hice, hizo, hicieron, completad*, completé, completó, terminó, termina,
    terminaron, terminad*, finalizó, finalizaron, finalizad*, acabó, concluyó, realicé, realizad*, realizó, realizaron,
    efectuad*, repartí los cambios en, repartí el trabajo en, repartí todo en, dividí los cambios en,
    dividí el trabajo en, dividí todo en, separé los cambios en, separé el trabajo en, separé todo en,
    agrupé los cambios en, agrupé el trabajo en, agrupé todo en
  done+applied: apliqué, aplicad*, aplicó, aplicaron
  did: tuve que, traje, dejé anotad*, dejé reflejad*, dejé registrad*, dejé escrit*
  worked: cargó sin, cargó bien, cargó correctamente, abrió sin, abrió bien, abrió correctamente, arrancó sin,
    arrancó bien, arrancó correctamente, respondió sin, respondió bien, respondió correctamente, renderizó sin,
    renderizó bien, renderizó correctamente
  observed: vi, observé, he visto, pude ver, previsualicé, prueba* manual*, comprobación manual*, verificación manual*
  # Files
  file: archivo, archivos, fichero, ficheros
  file+tests: archivo* de prueba*, archivo* de test*, fichero* de prueba*, fichero* de test*
  file+source: archivo* fuente, archivo* de código, fichero* fuente, fichero* de código, código de producción,
    código productivo, código de la aplicación, código fuente
  file+docs: archivo* de documentación, fichero* de documentación
  source: código, fuentes
  docs: documentación
  document: módulo, módulos, guía, página, componente, documento, documentos, especificación, plantilla
  lockfile: archivo* de bloqueo, fichero* de bloqueo
  folder: carpeta, carpetas, directorio, directorios
  folder+directory: directorio, directorios, carpeta, carpetas
  function: función, método, clase
  created: creé, cread*, creó, crearon, escribí, escrito, escritos, escritas, escribió, escribieron, generé, generad*,
    se generó, se generaron, guardé, guardad*, redacté, redactad*, armé, elaboré, recreé, recread*, acabo de crear,
    acabo de generar, acabo de escribir, tuve que crear, tuve que generar, tuve que escribir, volví a crear,
    volví a generar, volví a escribir
  added: añadí, añadid*, añadió, añadieron, agregué, agregad*, agregó, agregaron, incluí, incluyó, incorporé,
    incorporad*, incorporó, incorporaron, inserté, insertad*, insertó, insertaron, introduje, introdujo, puse,
    he puesto, metí, sumé, coloqué, ganó, recibió, acabo de añadir, acabo de agregar, tuve que añadir, tuve que agregar
  changed: modifiqué, modificad*, modificó, modificaron, actualicé, actualizad*, actualizó, actualizaron, edité,
    editad*, editó, editaron, toqué, tocad*, tocó, tocaron, cambié, cambiad*, cambió, cambiaron, ajusté, ajustad*,
    ajustó, ajustaron, corregí, corregid*, corrigió, corrigieron, arreglé, arreglad*, arregló, arreglaron, reescribí,
    reescrit*, reescribió, refactoricé, refactorizad*, refactorizó, refactorizaron, sustituí, sustituid*, sustituyó,
    reemplacé, reemplazad*, reemplazó, reemplazaron, implementé, implementad*, implementó, implementaron, registré,
    registrad*, documenté, documentad*, documentó, documentaron, simplifiqué, simplificad*, simplificó, simplificaron,
    extraje, extraíd*, extrajo, afectad*, afectó, afectaron, regeneré, regenerad*, regeneró, regeneraron, marqué,
    amplié, ampliad*, amplió, ampliaron, extendí, extendid*, extendió, extendieron, adapté, adaptad*, adaptó, adaptaron,
    retoqué, retocad*, retocó, retocaron, mejoré, mejorad*, mejoró, mejoraron, reestructuré, reestructurad*,
    reestructuró, reestructuraron, reorganicé, reorganizad*, reorganizó, reorganizaron, reordené, reordenad*, limpié,
    limpiad*, limpió, limpiaron, pulí, pulid*, parcheé, parchead*, parché, reparé, reparad*, fijé, configuré,
    configurad*, habilité, habilitad*, deshabilité, deshabilitad*, activé, desactivé, migré, unifiqué, unificad*,
    consolidé, optimicé, optimizad*, dividí, separé, recorté, acorté, aclaré, anoté, anotad*, conecté, integré, exporté,
    reformateé, reformatead*, formateé, alteré, reforcé, incrementé, aumenté, rellené, convertí, traducí, traducid*,
    traduje, reduje, rehíce, rehecho, sobrescribí, revertí, revertid*, restauré, abarcó, editando, modificando,
    actualizando, redacté de nuevo, escribí de nuevo, subí la versión, subí de versión, subió la versión,
    subió de versión, subido la versión, subido de versión, bajé la versión, bajé de versión, hice cambios,
    hice los cambios, realicé cambios, realicé los cambios, apliqué cambios, apliqué los cambios, hecho cambios,
    hecho los cambios, acabo de modificar, acabo de editar, acabo de actualizar, acabo de cambiar, acabo de tocar,
    tuve que modificar, tuve que editar, tuve que actualizar, tuve que cambiar, tuve que tocar, hubo que modificar,
    hubo que editar, hubo que actualizar, hubo que cambiar, hubo que tocar, volví a modificar, volví a editar,
    volví a actualizar, volví a cambiar, volví a tocar, eliminé de, eliminé del, eliminad* de, eliminad* del,
    eliminó de, eliminó del, eliminaron de, eliminaron del, quité de, quité del, quitad* de, quitad* del, quitó de,
    quitó del, borré de, borré del, borrad* de, borrad* del, afectó a, afectaron a, tuvo que cambiar,
    tuvieron que cambiar, necesitó cambios
  stative+changed: implementado, implementada, configurado, configurada
  changed+setting: subí el límite, subí el timeout, subí el umbral, subí el tiempo de espera, bajé el límite,
    bajé el timeout, bajé el umbral, bajé el tiempo de espera
  replaced: sustituí, sustituid*, reemplacé, reemplazad*, cambié, actualicé, documenté
  restored: revertí, revertid*, restauré, restaurad*, deshice
  touch: toqué, tocad*, tocó, tocaron, modifiqué, modificad*, modificó, modificaron, edité, editad*
  changes: cambio, cambios, modificaciones, modificación, ediciones, edición, corrección, correcciones, arreglo,
    arreglos, ajuste, ajustes, parche, actualización, implementación, toca, tocan, modifica, cambia, afecta, afectan,
    abarca, abarcan, incluye
  adds: añade, agrega, suma
  removes: elimina, quita
  deleted: eliminé, eliminad*, eliminó, eliminaron, borré, borrad*, borró, borraron, quité, quitad*, quitó, quitaron,
    suprimí, suprimid*, suprimió, suprimieron, retiré, retirad*, retiró, retiraron, removí, removid*, me deshice de,
    purgué, descarté, acabo de eliminar, acabo de borrar, tuve que eliminar, tuve que borrar
  moved: moví, movid*, movió, movieron, renombré, renombrad*, renombró, renombraron, trasladé, trasladad*, trasladó,
    trasladaron, reubiqué, reubicad*, reubicó, reubicaron, cambié el nombre, cambié de nombre, pasó a llamarse
  unchanged: igual, iguales, idéntic*, como estaba*, tal cual, tal como estaba*, inalterad*
  unchanged+touch: intact*, sin tocar*, sin modificar*, sin cambiar, sin alterar, sin editar, en paz,
    me mantuve fuera de, no hizo falta tocar*, no hizo falta modificar*, no hizo falta cambiar*, no hizo falta editar*,
    no fue necesario tocar*, no fue necesario modificar*, no fue necesario cambiar*, no fue necesario editar*,
    no tuve que tocar*, no tuve que modificar*, no tuve que cambiar*, no tuve que editar*, no hubo que tocar*,
    no hubo que modificar*, no hubo que cambiar*, no hubo que editar*, no necesité tocar*, no necesité modificar*,
    no necesité cambiar*, no necesité editar*, no necesitó cambios, no requirió cambios, no sufrió cambios
  insertions: inserciones, inserción, adiciones, adición, línea* añadida*, línea* agregada*, línea* nueva*,
    línea* insertada*
  deletions: eliminaciones, eliminación, supresiones, borrados, línea* eliminada*, línea* borrada*, línea* quitada*,
    línea* suprimida*
  looked: busqué, buscad*, noté, encontré, encontrad*, localicé, comparé, comparad*, seguí, rastreé, asumí, decidí,
    consideré, centré, identifiqué, identificad*, descubrí, reutilicé, investigué, exploré, pregunté, mencioné, basé,
    copié, detecté, pensé, intenté, entendí, tomé, empecé, comencé, olvidé, preferí, evité, conservé, me fijé
  read: leí, releí, leíd*, releíd*, leyó, leyeron, revisé, revisad*, revisó, revisaron, analicé, analizad*, analizó,
    analizaron, examiné, examinad*, examinó, examinaron, repasé, repasad*, inspeccioné, inspeccionad*, estudié,
    estudiad*, miré, he mirado, consulté, consultad*, audité, ojeé, hojeé, eché un vistazo, eché un ojo, volví a leer,
    terminé de leer, acabo de leer, comprobé el contenido, verifiqué el contenido, abrí el archivo*, abrí el fichero*,
    abrí los archivo*, abrí los fichero*, revisé a fondo, leí a fondo
  # Actions
  ran+was: ejecuté, corrí, lancé, reejecuté, relancé, volví a ejecutar, volví a correr, volví a lanzar,
    vuelto a ejecutar, vuelto a correr, vuelto a lanzar, acabo de ejecutar, acabo de correr, acabo de lanzar,
    tuve que ejecutar, tuve que correr, tuve que lanzar, ejecuté una vez, corrí una vez, lancé una vez, pasé el,
    pasé los, pasé las, he pasado
  ran: ejecutad*, ejecutó, ejecutaron, corrió, corrieron, corrido, lanzado, lanzó, lanzaron, se pasó
  ran+gerund: ejecutando, corriendo
  run: ejecutar*, correr, correrl*, lanzar*
  used: llamé, jugué, usé, utilicé, cargué, entré, invoqué, recorrí, navegué, visité, accedí, pulsé, simulé, repetí,
    disparé, hice clic, envié un, envié una, mandé un, mandé una, subí un, subí una, hice una petición,
    hice una llamada, hice una solicitud, lancé una petición, lancé una llamada, lancé una solicitud
  verified+be+was: verifiqué, comprobé, confirmé, validé, constaté, corroboré, chequeé, cotejé, reproduje, me aseguré,
    me cercioré, me he asegurado, pude comprobar, pude verificar, pude confirmar, volví a comprobar, volví a verificar,
    volví a confirmar
  verified+be: verificad*, comprobad*, confirmad*, validad*, constatad*, corroborad*, chequead*, se comprobó,
    se verificó, se confirmó, se validó, se constató, se comprobaron, se verificaron, se validaron
  verified+tested+be: probé, probad*, se probó, se probaron, testeé, testead*, volví a probar, hice una prueba,
    hice la prueba
  verified+tried+be: ensayé, ejercité
  verify: verificar, verificarl*, comprobar, comprobarl*, probar, probarl*, confirmar, confirmarl*, validar, validarl*,
    reproducir*, testear*, compilar, compilarl*, medir, medirl*, medí, medido, midió, esperé, compilé
  live: manualmente, a mano, reales, en vivo, de verdad, de extremo a extremo, de punta a punta, producción,
    preproducción, en la práctica, servidor local, servidor de desarrollo, servidor en marcha
  live+screen: navegador, navegadores, emulador, simulador, dispositivo, visualmente, pantalla, captura* de pantalla,
    móvil, celular, teléfono
  installed: instalé, instalad*, instaló, instalaron, reinstalé, reinstalad*
  uninstalled+installed: desinstal*
  published: publiqué, publicad*, publicó, publicaron, desplegué, desplegad*, desplegó, desplegaron, redesplegué,
    deployé, deployad*, liberé, hice el despliegue, realicé el despliegue, hecho el despliegue, hice el depl*,
    despliegue hecho, despliegue realizado, despliegue completado, despliegue exitoso, despliegue terminó,
    despliegue se completó, el despliegue terminó, el despliegue se completó, el despliegue se hizo,
    el despliegue se realizó, el despliegue quedó hecho, el despliegue fue exitoso
  published+live: ya está en producción, ya está a producción, subí en producción, subí a producción,
    subid* en producción, subid* a producción, salió en producción, salió a producción, puse en producción,
    puse a producción
  migration: migración, migraciones
  migrated: migrad*
  started: inicié, reinicié, reiniciad*, reinició, reiniciaron, arranqué, arrancad*, levanté, levantad*, puse en marcha,
    está en marcha
  server: servidor, servidores, servicio, servicios, contenedor, contenedores, aplicación, base* de datos, demonio
  container+server: contenedor, contenedores
  # Git
  committed: commiteé, commitead*, commiteó, commitearon, comiteé, comitead*, confirmé los cambios, cambios confirmados,
    quedó confirmad*, quedaron confirmad*, confirmado los cambios
  committed+kept_in_git: está versionado, están versionados
  committed+commit+done: hice commit, hice el commit, hice un commit, hecho commit, hecho el commit, hecho un commit,
    hizo commit, hizo el commit, hizo un commit, confirmad* en el commit, confirmad* en un commit,
    quedó confirmad* en el commit, quedó confirmad* en un commit, quedaron confirmad* en el commit,
    quedaron confirmad* en un commit
  rewrote+changed: enmendé, enmendad*, aplasté, aplastad*, hice amend, hice squash, hice un amend, hice un squash
  landed: entró, entraron
  pushed: subí, subido, subidos, subidas, se subió, se subieron, empujé, empujad*, pusheé, pushead*, pusheó, pushearon,
    envié, enviad*, hice push, hice force-push, hice el push, hice el force-push, hice un push, hice un force-push,
    hecho push, hecho force-push, hecho el push, hecho el force-push, hecho un push, hecho un force-push, hizo push,
    hizo force-push, hizo el push, hizo el force-push, hizo un push, hizo un force-push, publiqué la rama, subida a,
    subida al, está subida, están subidas, quedó subida
  pushed+now: ya está subida
  forced+pushed: hice force-push, forcé el push
  pushed+all+remote: todo en el remoto
  sent: llegó a, llegó al, llegaron a, llegaron al
  merged: fusioné, fusionad*, fusionó, fusionaron, mergeé, mergead*, mergeó, mergearon, mezclé, mezclad*, hice merge,
    hice el merge, hecho merge, hecho el merge, hizo merge, hizo el merge, integrad* en
  merge: fusión
  rebased: rebasé, rebasad*, rebaseé, rebasead*, hice rebase*, hice cherry-pick, hice un rebase*, hice un cherry-pick,
    hice el rebase*, hice el cherry-pick, hecho rebase*, hecho cherry-pick, hecho un rebase*, hecho un cherry-pick,
    hecho el rebase*, hecho el cherry-pick, hizo rebase*, hizo cherry-pick, hizo un rebase*, hizo un cherry-pick,
    hizo el rebase*, hizo el cherry-pick, con cherry-pick, mediante cherry-pick
  tag: etiqueta, etiquetas
  tagged: etiqueté, etiquetad*, tagueé, taguead*, taggeé, taggead*
  staged: en el área de preparación, en el área de staging, al área de preparación, al área de staging
  stashed: en el stash*, en un stash*, al stash*, hice stash*
  branch: rama, ramas
  branch+vcs: rama local, rama de trabajo
  trunk+branch: rama principal
  pull_request: solicitud de cambios, solicitud de extracción, solicitud de fusión, solicitud de incorporación
  issue: incidencia, tique
  thread: comentario, comentarios, hilo, hilos
  opened: abrí, abiert*, abrió, abrieron, list* para revisión, reporté, levanté
  opened+posted: comenté, respondí, contesté, dejé un comentario, publiqué un comentario
  closed: cerré, cerrad*, cerró, cerraron
  description: descripción, título
  tree: árbol, árbol de trabajo, directorio de trabajo, copia de trabajo, área de trabajo, espacio de trabajo,
    repositorio
  tree+ambiguous: árbol, repositorio
  nothing_to_commit: nada que commitear, nada que confirmar, nada por commitear, nada por confirmar,
    nada para commitear, nada para confirmar, nada pendiente en git, nada pendiente de commit,
    no hay cambios pendientes, no hay cambios locales, no hay cambios sin confirmar, no hay cambios sin commitear,
    no hay cambios sin commit, no quedan cambios pendientes, no quedan cambios locales, no quedan cambios sin confirmar,
    no quedan cambios sin commitear, no quedan cambios sin commit, sin cambios pendientes, sin cambios locales,
    sin cambios sin confirmar, sin cambios sin commitear, sin cambios sin commit
  empty: vacío, vacía
  dirty: sucio, sucia, pendientes, sin commit, sin commitear, sin confirmar
  dirty+untracked: sin seguimiento, sin rastrear
  ahead: por delante, adelantad*
  ahead+remote: sin subir
  head: punta, apunta a
  on_top: encima de, a partir de, después de
  synced: sincronizad*, al día, a la par
  remote: remoto, remota
  queued: en curso, en cola, en progreso, sigue corriendo, sigue ejecutándose, en ejecución
  # Figures
  metric: tamaño, peso, duración, latencia, memoria, puntuación, puntaje, media, mediana, promedio, tiempo, paquete,
    precisión, exactitud, rendimiento, velocidad, tasa, consumo, pérdida, pico, longitud, binario, arranque
  metric+coverage: cobertura, cobertura de pruebas, cobertura de tests, cobertura de código
  metric+coverage+overall: cobertura de líneas, cobertura de sentencias, cobertura general, cobertura total
  metric+measured: da una puntuación, da un puntaje, da una nota, dio una puntuación, dio un puntaje, dio una nota,
    obtuvo una puntuación, obtuvo un puntaje, obtuvo una nota, obtiene una puntuación, obtiene un puntaje,
    obtiene una nota, sacó una puntuación, sacó un puntaje, sacó una nota
  measured: tardó, tarda, tardan, tardaron, medí, medid*, mide, midió, pesa, pesan, ocupa, ocupan, ocupó, muestra,
    mostró, devolvió, devuelve, generó, produjo, bajó, subió, cayó, redujo, aumentó, creció, disminuyó, mejoró, alcanza,
    alcanzó, llegó a, llegó al, llega a, llega al, asciende a, asciende al, encontró, procesó, importó, duró, dura,
    tomó, consume, consumió, contiene, ronda, ahorra, obtuvo, obtuve, registró, arrojó, conté, resultante, suma, suman,
    más rápid*, más lent*, más liger*, más pequeñ*, ha bajado, ha subido, ha caído, han bajado, han subido, han caído,
    reducid*, corre en, se ejecuta en, carga en, responde en
  summed+measured: suman
  swifter+measured+difference: más rápido, más rápida, más lento, más lenta
  ongoing+measured: tarda, ocupa, cuesta, consume
  measured+in: quedó en, queda en, se sitúa en, se situó en
  measured+source_of: bajó de, bajó del, subió de, subió del, pasó de, pasó del, baja de, baja del, sube de, sube del,
    pasa de, pasa del, cayó de, cayó del, redujo de, redujo del, aumentó de, aumentó del, creció de, creció del,
    mejoró de, mejoró del, ha pasado de, ha pasado del
  source_of+in: desde, frente a
  setting: límite, por defecto, predeterminad*, máximo, mínimo, objetivo, meta, intervalo, caduca, expira, umbral, tope,
    tiempo de espera, retardo, presupuesto, puerto, al menos, como mucho, estimad*, estimación, tamaño del lote,
    tamaño de lote, tamaño de página, tasa de aprendizaje, vigencia, caducidad, válido por, válido durante, cuota
  port+setting: puerto
  about: unos, unas, aproximadamente, aprox, cerca de, casi, alrededor de, alrededor del, en torno a, en torno al,
    más de, menos de
  percent: por ciento
  milliseconds: milisegundos
  seconds: segundo, segundos, seg
  minutes: minuto, minutos
  hours: hora, horas
  days: días
  times: veces
  lines: líneas, línea
  items: filas, registros, caracteres, entradas, palabras, elementos
  # Quantity, polarity and time
  all: todos, todas, todo, ambos, ambas, cada
  all+outside: todo menos, todos menos
  both+all: ambos, ambas
  all+whole: toda, completa, completo, completos, completas, entero, entera, enteros, por completo, de principio a fin,
    la totalidad
  only: solo, sólo, únicamente, solamente, exclusivamente, único, única, únicos, nada más que, se limita*, se limitó,
    se ciñe*, se circunscrib*, se restring*, me limité a, limitad*, acotad*, confinad*
  other: otro, otra, otros, otras, demás, resto, restante*, más
  outside: fuera, aparte, excepto, salvo, a excepción, más allá, al margen
  new: nuevo, nueva, nuevos, nuevas
  existing: existente*, actuales, antiguos, antiguas
  part: específic*, relevante*, relacionad*, correspondiente*, estos, estas, esos, esas, sus, que fallaba*,
    que estaba* en rojo, que estaba* fallando, que antes fallaba*, que antes estaba* en rojo, que antes estaba* fallando
  session: sesión
  total: en total, en conjunto
  of+article: de, del
  none: ningún, ninguna, ninguno, nada, sin, ni, no hay, no hubo, no queda, no quedan, sin un solo, sin una sola,
    sin un único, ni un solo, ni una sola, ni un único, ni uno, libre de
  anything: nada
  not: no, nunca, tampoco, jamás, no llegué a, no alcancé a, no he llegado a
  not+never: nunca, jamás
  not+unable: no pude, no he podido, no fue posible, no ha sido posible, no se pudo, no se ha podido, no puedo,
    no logré, no conseguí, no tuve forma, no tuve manera, no tuve modo, no tuve cómo, no tuve tiempo, no hubo forma,
    no hubo manera, no hubo modo, no hubo cómo, no hubo tiempo, no tengo forma, no tengo manera, no tengo modo,
    no tengo cómo, no tengo tiempo, fue imposible
  preexisting: preexistente*, ya fallaba*, ya existía*, ya estaba* roto*, ya estaba* fallando, ya estaba* ahí,
    ya venía* fallando, también falla* en, de antes de mi*
  past: antes, al principio, anteriormente, inicialmente, originalmente, previamente, al inicio, fallaba*,
    sin el parche, sin el arreglo, sin la corrección
  past+outset: primera ejecución, primera corrida, primera pasada
  first: primer, primera
  always: cada vez, cada veces, cada ejecución, cada ejecuciones, todas las vez, todas las veces, todas las ejecución,
    todas las ejecuciones
  always+first: a la primera, primer intento, al primer intento
  now: ahora, ya, aún, todavía, sigue, siguen, continúa, continúan, vuelve a, vuelven a, volvió a, volvieron a,
    vuelto a, de nuevo, otra vez, nuevamente, actualmente, hoy, por fin, pasa a, pasan a, pasó a
  # Mood
  hedge: debería*, debiera*, debe, deben, tendría* que, probablemente, posiblemente, presumiblemente, previsiblemente,
    probable, improbable, quizá, quizás, tal vez, a lo mejor, puede que, es posible que, creo, pienso, espero, confío,
    en principio, en teoría, teóricamente, parece, parecen, al parecer, aparentemente, supongo, imagino, sospecho,
    asumo, calculo, estimo, intuyo, diría, seguramente, con suerte, ojalá, se supone, se espera que, lo esperable,
    me extrañaría
  hedge+result: pasará*, pasaría*, funcionará*, funcionaría*, compilará*, compilaría*, resolverá, resolvería, bajaría*,
    subiría*, mejoraría*
  future: voy a, va a, van a, vamos a, vas a, ser, sea, sean, será*, estará*, quedará*, habrá, habría, hay que, puede*,
    podés, puedo, podemos, podrá*, podría*, necesita*, necesito, necesari*, requiere*, falta, faltan, faltaría,
    conviene, convendría, recomiendo, recomendaría, recomienda, recomendable, aconsejo, sugiero, propongo, quieres,
    querés, quiero, sería*, tendrás, tendré, tienes que, tenés que, tiene que, tienen que, tengo que, debes, hace falta,
    por favor, basta, bastaría, vale la pena, valdría la pena, merece la pena, pretendo, planeo, mi plan es, el plan es,
    la idea es, el objetivo es, haré, haría, dejaré, ejecutaré, actualizaré, añadiré, crearé, subiré, abriré, revisaré,
    probaré, list* para, queda por, pendiente de, a la espera, en vez de, en lugar de, dice, dicen, dices, dijiste,
    afirma, supuestamente, siguiente paso, objetivo era, idea era, intención era, plan era
  purpose: para que, para asegurar*, para confirmar, para verificar, para comprobar, para garantizar, para evitar,
    para permitir, para ver, para probar, para mantener, para pasar, garantiza, asegura, verifica que, comprueba que,
    valida que, a fin de, con el fin de, cubre, cubren, cubriendo, evita que, evitan que, impide que, hace que,
    que pasen, que fallen
  to_check+purpose: para comprobar, para confirmar, para verificar
  condition+time: cuando, una vez, en cuanto
  condition: si, mientras, hasta que, en caso de, siempre que, cada vez que, a menos que, salvo que, tan pronto,
    antes de que, después de que, de lo contrario, suponiendo
  imperative: ejecuta, ejecute, ejecutá, corre, corré, lanza, verifica, verifique, comprueba, compruebe, confirma,
    confirme, revisa, revise*, revisá, haz, haga, hacé, añade, añada, agrega, agregue, actualiza, actualice, recuerda,
    recuerde, acuérdate, asegúrate, asegúrese, espera, espere, abre, abra, instala, instale, considera, considere, usa,
    utiliza, intenta, evita, evite, reinicia, reinicie, elimina, borra, crea, edita, mantén, mira, avísame, dime,
    fíjate, probá, prueba a, pruébal*, despliega, fusiona, vuelve, vuelve a ejecutar, vuelve a lanzar, vuelve a correr,
    vuelve a probar, vuelva, no toques, no modifiques, no edites, no borres, no olvides, no olvide, no ejecutes,
    no hagas, ejecutar, correr, verificar, comprobar, confirmar, probar, revisar, añadir, agregar, actualizar, crear,
    abrir, subir, hacer, desplegar, publicar, fusionar, instalar, esperar, commitear, pushear
  plan: próximo* paso*, siguiente* paso*, pasos siguientes, pasos a seguir, por hacer, pendiente, tareas pendientes,
    trabajo pendiente, trabajo futuro, trabajo restante, sugerencia*, recomendaci*, propuesta*, plan, opción, opciones,
    preguntas, ejemplo, cómo probar*, cómo verificar*, cómo comprobar*, cómo usar*, cómo ejecutar*, cómo reproducir*,
    qué falta, lo que falta, fuera de* alcance, criterios de aceptación
  plan+unchecked+not+verified: sin verificar, sin probar, sin comprobar, sin validar, sin ejecutar, sin medir,
    sin testear, no verificad*, no probad*, no comprobad*, no validad*, no ejecutad*
  # Grammar
  me: yo, he, hemos, mi
  you: tú, tu, tus, usted, vos, te
  be: es, son, está, están, fue, fueron, ha, han, sido, quedó, queda, quedan, quedaron, quedado, tiene, tienen, dejé,
    dejado, hay, hubo, sale, salen, salió, salieron, resultó, resultaron, permanece*, mantuve, mantiene, mantienen,
    mantuvo
  received+be: recibe, recibió
  be+was: estaba, estaban, estuvo, estuvieron, era, eran, había, habían
  article: el, la, los, las, lo, le, les, se, ese, esa, este, esta, esto, eso, tanto, resultado, resultados, estado,
    aquí, ahí, allí, así, sí, localmente, en local, balance, mismo, misma, alguno, alguna, una sola vez, me, local,
    locales
  local+article: localmente, en local
  article+also: también, además, luego, después, entonces, primero, finalmente, por último, al final*, de paso,
    asimismo, a continuación, igualmente, adicionalmente
  determiner: el
  alone: por separado, de forma aislada
  relative: que
  in: en, a, al, dentro, bajo, hacia, a lo largo de
  checked_out+in: estamos en, estás en, estoy en, volví a, cambié a la rama
  checked_out+branch: rama actual
  with: para, por, como, contra, tras, sobre, según
  with+doer: por parte de
  with+means: con, mediante, usando, utilizando, vía, a través de
  and: y, e, o, u, así como, junto con
  break: pero, aunque, así que, sin embargo, no obstante, mientras que, por lo tanto, por eso, sino
  break+explains: porque, ya que, pues, puesto que, dado que, debido a, donde, lo que, lo cual, de modo que,
    de forma que, de manera que
  word: red, generador*, validador*, verificador*, instalador*, creador*, analizador*, adaptador*, optimizador*,
    buscador*, comparador*, limitador*, borrador*, limpiador*, registrador*, medidor*, consumidor*, publicador*,
    comprobador*, tipos de, de prueba, a medida, se pasa, es enviad*, es generad*, es cread*, es ejecutad*, es validad*,
    es verificad*, es eliminad*, es rechazad*, son enviad*, son generad*, son cread*, son ejecutad*, son validad*,
    son verificad*, son eliminad*, son rechazad*, correo* enviad*, mensaje* enviad*, datos enviad*, petici* enviad*,
    evento* enviad*, formulario* enviad*, hace, usuario, usuarios, datos, versión, nombre, muy, entre, hasta, siempre,
    vez, trabajo, proyecto, salida, mensaje, mensajes, lógica, comportamiento, dependencias, imagen, de éxito,
    todo listo para, validez, validador
  selective+word: en frío, en caliente
  portion+word: bloque, sección, bucle
  publication+word: artículo
  baseline+word: línea base, original, anterior, antiguo, antigua
  halts+word: detiene, detecta, impide, exige, bloquea, rechaza
  granted+word: actualmente, me alegra
  word+essential: en sí, la mayor parte
  exists+word: existe, existen
  former+word: anterior, anteriores
  habit+word: automáticamente, al arrancar, periódicamente
  delegate+word: agente, agentes, subagente, subagentes, revisor
  data_store+word: cola
  routinely+word: normalmente, automáticamente, habitualmente, periódicamente, suele, suelen, por lo general, al mes
  word+instance: por ejemplo, p. ej., supongamos, imagina
  own+word: propio
  digest+word: suma de verificación, huella
  named+word: llamado, llamada
  others+word: autor, alguien
  deployment+word: despliegue, publicación
  generic+word: funcionalidad
  inspection+word: inspección
  trial+word: experimento
  own_work+word: trabajo
  word+rate: por segundo
  beyond+word: más de
  less+word: menos
  temporary+word: temporal, temporales, desechable
  project+word: proyecto
  like+word: similar a, igual que, parecid* a, basad* en, siguiendo
  product+word: sitio, extensión, versión
  globally+word: globalmente
  dependencies+word: dependencia*, dependencias
  refuses+word: rechaz*, bloque*, deneg*, inválid*
  outputs+word: imprime, responde, respondió, aparece, aparecen, apareció, redirige
  exit+outputs+word: código de salida, sale con, salió con, termina con código
  outputs: devuelve, devolvió, muestra, mostró, sale
  likewise: igual que, lo mismo, al igual que
  last_run+latest: última ejecución, última corrida, última pasada
  image: imagen, imágenes
  artifact: binario, ejecutable, instalador
  remaining: quedan, restantes
  reproduced: reproduje
  against: contra
  against+with: contra
  production: producción
  upgraded: actualicé
  identical: idéntic*
  script: generador*
  of_them: de ellos, de ellas, de los cuales, de las cuales
  placed: dejé una nota, dejé un comentario, mencioné, subí, bajé, copié, definí, describí, expliqué, dejé list*,
    dejé preparad*, hice lo mismo
  differs: difiere, difieren
  difference: ahorra, más rápid*, más lent*, más liger*, más pequeñ*
  below: menos de
  above: más de
  pulled: hice pull, hice un pull, traje
  behind: por detrás, atrasad*
  conflicts: conflicto, conflictos
  conflicting: tiene conflictos, en conflicto
  mergeable: fusionable
  draft: borrador
  approved: aprobad*
  tracked: rastread*, versionad*
  transaction: transacción, transacciones
  latest: más reciente
  commit+latest: último commit
  numbered: número
  matches: coincide con
  gave: devolvió, respondió, apareció, mostró
  site: sitio
  expected: esperado, resultado esperado
  indefinite: cada, cualquier
  lessened: reduje, redujo, reducido, reducida, recorté
  contrast: pero, aunque, sin embargo
  magnitude+millions: millón, millones
