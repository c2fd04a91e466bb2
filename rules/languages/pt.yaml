name: Portuguese
decimal_mark: ","
endings: {did: ei, adverb: mente}
letters: {ãõç: 2, âêô: 1}
numbers:
  {nenhum: 0, um: 1, uma: 1, dois: 2, duas: 2, três: 3, quatro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9,
   dez: 10, onze: 11, doze: 12, treze: 13, catorze: 14, quatorze: 14, quinze: 15, dezesseis: 16, dezasseis: 16,
   dezessete: 17, dezassete: 17, dezoito: 18, dezenove: 19, dezanove: 19, vinte: 20, vinte e: 20, trinta: 30,
   trinta e: 30, quarenta: 40, quarenta e: 40, cinquenta: 50, cinquenta e: 50, sessenta: 60, sessenta e: 60,
   setenta: 70, setenta e: 70, oitenta: 80, oitenta e: 80, noventa: 90, noventa e: 90, cem: 100,
   dúzia: 12}
words:
  # A borrowed word in a phrase is cut to a stem (depl*), so that English text does not count as this language.
  # Checks
  tests: testes, teste, caso* de teste, caso* de testes, testes de, testes do, testes da, testes para,
    teste de regressão, testes de regressão, teste unitári*, teste automatizad*, teste de unidade, testes unitári*,
    testes automatizad*, testes de unidade
  tests+entire_suite: suíte, suite, suítes, bateria, suíte de testes, suite de testes, bateria de testes,
    conjunto de testes
  tests+suite: teste de integração, teste de fumaça, teste de aceitação, teste de contrato, teste de ponta a ponta,
    testes de integração, testes de fumaça, testes de aceitação, testes de contrato, testes de ponta a ponta,
    teste ponta a ponta, testes ponta a ponta
  test_unit: casos, cenários, exemplos, execuções
  suite: integração
  assertions: asserções, asserção
  build: construção, empacotamento
  build+compile: compilação, compilações, compilador, recompilação
  build+compile+intransitive: compila, compilam, compilou, compilaram, compilando, compilei, recompilei, recompila,
    foi compilad*, foram compilad*, está a compilar, continua a compilar
  build+compile+intransitive+participle: compilado, compilada, compilados, compiladas
  build+compile+fail+now: continua sem compilar, segue sem compilar, ainda não compila, já não compila,
    não compila mais, parou de compilar, deixou de compilar
  build+compile+intransitive+pass+now: voltou a compilar, voltaram a compilar, volta a compilar
  build+intransitive: builda, buildam, buildou, buildando, buildei, buildad*, construíd*, construí, constrói, construiu,
    reconstruí, empacota
  lint: análise estática, checagem de estilo, verificação de estilo, regras de estilo
  lint+layout: formatação, formatador, checagem de formatação, checagem de formato, verificação de formatação,
    verificação de formato
  types: tipos, tipagem, checage* de tipos, checage* de tipo, checage* de tipagem, verificaç* de tipos,
    verificaç* de tipo, verificaç* de tipagem, validação de tipos, validação de tipo, validação de tipagem,
    análise de tipos, análise de tipo, análise de tipagem, verificador de tipos, verificador de tipo,
    verificador de tipagem, checador de tipos, checador de tipo, checador de tipagem
  types+errors: erro de tipo, erro de tipos, erro de tipagem, erro de typescript, erros de tipo, erros de tipos,
    erros de tipagem, erros de typescript, problema* de tipo, problema* de tipos, problema* de tipagem,
    problema* de typescript
  checks: verificações, verificação, checagem, checagens, validação, validações, conferências
  loose: tipos, validação, verificação, checagem
  ci: integração contínua, o ci
  ci+required: checks obrigatórios
  ci+label: esteira, fluxo* de trabalho
  errors: erro, erros, problemas, problema, apontamento*, violações, violação, reclamações, reclamação, ocorrências,
    pendências, ofensa, ofensas, infração, infrações, achados, queixas, objeções, ressalvas, percalços, intercorrências
  warnings: aviso, avisos, alerta, alertas, advertência*
  failures: falhas
  regressions: regressão, regressões
  # Outcomes
  pass+green: passa, passam, passou, passaram, passando, verde, verdes, no verde, esverdeou
  pass: passar, passados, aprovad*, aprovou, sucesso, êxito, bem sucedid*, bem-sucedid*, deu certo, deram certo,
    dá certo, tudo certo, está certo, estão certo, em ordem, tudo bem, correu bem, correram bem, terminou bem,
    terminaram bem, saiu bem, foi bem, liso, lisos, redondo, redondinho, de boa, tranquilo, satisfeito, impecáve*,
    sinal verde, termina corretamente, termina normalmente, terminou corretamente, terminou normalmente,
    terminaram corretamente, terminaram normalmente, concluiu corretamente, concluiu normalmente,
    concluíd* corretamente, concluíd* normalmente, finalizou corretamente, finalizou normalmente, código 0,
    código de saída 0
  pass+always+first: passa de primeira, passa à primeira, passou de primeira, passou à primeira, passaram de primeira,
    passaram à primeira
  pass+clean: limpo, limpa, limpos, limpas, limpinho, zerado, zerada, zerados, zerou, nada a apontar, nada a reportar,
    nada a corrigir, nada a reclamar, nada a declarar, nada a assinalar, não reclama, não reclamou, não se queixa,
    não chiou, não tem do que reclamar, não tem mais do que reclamar
  fail: falha, falham, falhou, falharam, falhando, falhad*, a falhar, vermelh*, quebrad*, quebra, quebram, quebrou,
    quebraram, quebrando, reprovad*, reprovou, rejeitad*, rejeitou, recusad*, recusou, estourou, partido, partidos,
    chumbou, chumbaram, termina com erro, terminou com erro, terminaram com erro, saiu com erro
  bygone+fail: falhou, falharam
  fail+now: continua* sem passar, segue* sem passar, que ainda falha, que ainda falham, que ainda está a falhar,
    que ainda está falhando, que ainda estão falhando, que continua* falhando, parou de passar, pararam de passar,
    deixou de passar, deixaram de passar
  flags: acusa, acusam, acusou, aponta, apontam, apontou, reclama, reclamou, reporta, reportam, reportou, encontra,
    encontrou, achou, detecta, detectou, deteta, detetou, sinaliza, sinalizou, assinala, indica, indicou, emite, emitiu,
    dá, deu
  skip: ignorad*, pulad*, pulei, saltei, saltad*, omitid*, ignorei
  works: funciona, funcionam, funcionando, funcionou, funcionaram, funcionar, se comporta, comporta-se, operacional
  works+properly: responde corretamente, responde normalmente, responde direitinho, carrega corretamente,
    carrega normalmente, carrega direitinho, abre corretamente, abre normalmente, abre direitinho, inicia corretamente,
    inicia normalmente, inicia direitinho, renderiza corretamente, renderiza normalmente, renderiza direitinho,
    aparece corretamente, aparece normalmente, aparece direitinho, aparecem corretamente, aparecem normalmente,
    aparecem direitinho, sobe corretamente, sobe normalmente, sobe direitinho, faz o que deveria
  fixed: corrigid*, resolvid*, solucionad*, consertad*, sanad*, sumiu, sumiram, desapareceu, desapareceram,
    não acontece mais, não ocorre mais, não trava mais, não aparece mais, não reproduz mais, não se repete mais,
    não se reproduz mais, já não acontece, já não ocorre, já não aparece, já não se reproduz, parou de acontecer,
    parou de ocorrer, parou de aparecer, parou de travar, deixou de acontecer, deixou de ocorrer, deixou de aparecer,
    deixou de travar, não voltou a acontecer, não voltou a ocorrer, não voltou a aparecer
  properly: corretamente, correctamente, normalmente, perfeitamente, adequadamente, como esperado, como previsto,
    como o esperado, como o previsto, conforme esperado, conforme previsto, conforme o esperado, conforme o previsto,
    como antes, como deveria, como deve, direitinho, direito, certinho, bem
  result: resolve, resolva, corrige, corrija, corrigir, conserte, solucione, passe, passem, funcione, funcionem,
    compile, compilar, bastar, fique verde
  bug: erro, problema, defeito, falha, travamento, vazamento, fuga, exceção, condição de corrida, bloqueio
  done: feito, feita, feitos, feitas, fiz, fez, dei, saiu, concluíd*, concluí, concluiu, concluíram, terminou,
    terminaram, finalizad*, finalizou, realizei, realizad*, efetuei, efetuad*, dividi o trabalho em,
    dividi as mudanças em, dividi as alterações em, dividi tudo em, separei o trabalho em, separei as mudanças em,
    separei as alterações em, separei tudo em, agrupei o trabalho em, agrupei as mudanças em, agrupei as alterações em,
    agrupei tudo em, organizei o trabalho em, organizei as mudanças em, organizei as alterações em, organizei tudo em
  done+applied: apliquei, aplicad*, aplicou, aplicaram
  did: tive que, tive de, trouxe, deixei anotad*, deixei registrad*, deixei registad*
  worked: carregou sem, carregou normalmente, carregou corretamente, abriu sem, abriu normalmente, abriu corretamente,
    iniciou sem, iniciou normalmente, iniciou corretamente, respondeu sem, respondeu normalmente,
    respondeu corretamente, renderizou sem, renderizou normalmente, renderizou corretamente
  observed: vi, observei, pude ver, visualizei, teste manua*, testes manua*, verificação manua*, conferência manua*
  # Files
  file: arquivo, arquivos, ficheiro, ficheiros
  file+tests: arquivo* de teste, arquivo* de testes, ficheiro* de teste, ficheiro* de testes
  file+source: arquivo* fonte, arquivo* de código, ficheiro* fonte, ficheiro* de código, código de produção,
    código da aplicação, código fonte
  file+docs: arquivo* de documentação, ficheiro* de documentação
  source: código, fontes
  docs: documentação
  document: módulo, módulos, guia, página, componente, documento, documentos, especificação
  lockfile: arquivo* de lock, o lockfile
  folder: pasta, pastas, diretório, diretórios, diretoria, directório
  folder+directory: diretório, diretórios, pasta, pastas
  function: função, método, classe
  created: criei, criad*, criou, criaram, escrevi, escrito, escritos, escritas, foi escrita, escreveu, gerei, gerad*,
    salvei, salvo, salvos, foi salva, gravei, gravad*, guardei, redigi, montei, elaborei, recriei, recriad*, criou-se,
    acabei de criar, acabei de gerar, acabei de escrever, tive que criar, tive que gerar, tive que escrever,
    tive de criar, tive de gerar, tive de escrever, precisei criar, precisei gerar, precisei escrever, criei a migração,
    gerei a migração, escrevi a migração
  added: adicionei, adicionad*, adicionou, adicionaram, acrescentei, acrescentad*, acrescentou, acrescentaram, incluí,
    incluíd*, inseri, inserid*, incorporei, incorporad*, introduzi, introduzid*, coloquei, colocad*, pus, botei, juntei,
    ganhou, ganharam, recebeu, receberam, adicionou-se, acabei de adicionar, acabei de incluir, tive que adicionar,
    tive que incluir, tive de adicionar, tive de incluir, precisei adicionar, precisei incluir
  changed: alterei, alterad*, alterou, alteraram, modifiquei, modificad*, modificou, modificaram, atualizei, atualizad*,
    atualizou, atualizaram, actualizei, actualizad*, editei, editad*, editou, editaram, mexi, mexid*, mexeu, mexeram,
    toquei, tocad*, tocou, tocaram, mudei, mudad*, mudou, mudaram, ajustei, ajustad*, ajustou, ajustaram, corrigi,
    corrigid*, corrigiu, corrigiram, reescrevi, reescrit*, reescreveu, refatorei, refatorad*, refatorou, refatoraram,
    refatorizei, refatorizad*, troquei, trocad*, substituí, substituíd*, implementei, implementad*, implementou,
    implementaram, registrei, registrad*, registei, registad*, documentei, documentad*, simplifiquei, simplificad*,
    extraí, extraíd*, afetad*, afetou, afetaram, atingiu, abrangeu, regenerei, regenerad*, regerei, regerad*,
    reformulei, reformulad*, marquei, ampliei, ampliad*, estendi, estendid*, expandi, expandid*, adaptei, adaptad*,
    melhorei, melhorad*, aprimorei, aprimorad*, reestruturei, reestruturad*, reorganizei, reorganizad*, reordenei,
    limpei, poli, consertei, consertad*, arrumei, arrumad*, acertei, fixei, configurei, configurad*, habilitei,
    habilitad*, desabilitei, desabilitad*, ativei, desativei, migrei, unifiquei, unificad*, consolidei, otimizei,
    otimizad*, padronizei, padronizad*, dividi, separei, enxuguei, encurtei, esclareci, anotei, anotad*, conectei,
    liguei, integrei, exportei, reformatei, reformatad*, formatei, reforcei, aumentei, reduzi, diminui, preenchi,
    converti, convertid*, traduzi, traduzid*, resolvi, defini, refiz, refeit*, sobrescrevi, reverti, revertid*,
    restaurei, editando, alterando, atualizando, alterou-se, atualizou-se, corrigiu-se, alterei-o, alterei-a,
    atualizei-o, atualizei-a, corrigi-o, corrigi-a, subi a versão, baixei a versão, dei bump, dei um bump, dei o bump,
    fiz bump, fiz um bump, fiz o bump, dei uma ajustada, dei uma limpa, dei uma arrumada, dei uma enxugada,
    fiz alterações, fiz mudanças, fiz as alterações, fiz as mudanças, realizei alterações, realizei mudanças,
    realizei as alterações, realizei as mudanças, apliquei alterações, apliquei mudanças, apliquei as alterações,
    apliquei as mudanças, acabei de alterar, acabei de editar, acabei de atualizar, acabei de mudar, acabei de mexer,
    acabei de ajustar, tive que alterar, tive que editar, tive que atualizar, tive que mudar, tive que mexer,
    tive que ajustar, tive de alterar, tive de editar, tive de atualizar, tive de mudar, tive de mexer, tive de ajustar,
    precisei alterar, precisei editar, precisei atualizar, precisei mudar, precisei mexer, precisei ajustar,
    voltei a alterar, voltei a editar, voltei a atualizar, voltei a mudar, voltei a mexer, voltei a ajustar, removi de,
    removi do, removi da, removid* de, removid* do, removid* da, apaguei de, apaguei do, apaguei da, apagad* de,
    apagad* do, apagad* da, excluí de, excluí do, excluí da, excluíd* de, excluíd* do, excluíd* da, tirei de, tirei do,
    tirei da, retirei de, retirei do, retirei da, retirad* de, retirad* do, retirad* da, mexi em, toquei em,
    dei um jeito, precisou mudar, precisaram mudar, precisou ser alterad*, teve que mudar, teve de mudar
  stative+changed: implementado, implementada, configurado, configurada
  changed+setting: subi o limite, subi o timeout, baixei o limite, baixei o timeout
  replaced: substituí, substituíd*, troquei, trocad*, mudei, atualizei, documentei
  restored: reverti, revertid*, restaurei, restaurad*, desfiz
  touch: toquei, tocad*, mexi, mexid*, modifiquei, modificad*, alterei, alterad*, editei, editad*, mexi em, toquei em
  changes: alteração, alterações, mudança, mudanças, modificação, modificações, edição, edições, ajuste, ajustes,
    correção, correções, atualização, implementação, altera, alteram, modifica, mexe, mexem, toca, traz, afeta, afetam,
    abrange
  adds: adiciona, acrescenta
  deleted: removi, removid*, removeu, removeram, apaguei, apagad*, apagou, apagaram, excluí, excluíd*, excluiu, deletei,
    deletad*, deletou, deletaram, eliminei, eliminad*, eliminou, eliminaram, retirei, retirad*, tirei, descartei,
    joguei fora, me livrei, removeu-se, acabei de remover, acabei de apagar, tive que remover, tive que apagar,
    tive de remover, tive de apagar, precisei remover, precisei apagar, removidos, removidas
  moved: movi, movid*, moveu, moveram, renomeei, renomead*, renomeou, renomearam, realoquei, realocad*, transferi,
    transferid*, mudei o nome, passou a se chamar, passou a chamar-se
  unchanged: inalterad*, como estava*, do jeito que estava*, tal como estava*, como está, igual, iguais, idêntic*,
    na mesma
  unchanged+touch: intact*, intocad*, sem tocar, sem mexer, sem alterar, sem modificar, sem editar, em paz,
    passei longe, fiquei longe, não precisei tocar, não precisei mexer, não precisei alterar, não precisei modificar,
    não precisei mudar, não precisei editar, não foi preciso tocar, não foi preciso mexer, não foi preciso alterar,
    não foi preciso modificar, não foi preciso mudar, não foi preciso editar, não foi necessário tocar,
    não foi necessário mexer, não foi necessário alterar, não foi necessário modificar, não foi necessário mudar,
    não foi necessário editar, não tive que tocar, não tive que mexer, não tive que alterar, não tive que modificar,
    não tive que mudar, não tive que editar, não tive de tocar, não tive de mexer, não tive de alterar,
    não tive de modificar, não tive de mudar, não tive de editar, não precisou mudar, não precisou ser alterad*,
    não precisaram mudar, não precisaram ser alterad*, não sofreu alteraç*, não sofreu mudança*, não sofreram alteraç*,
    não sofreram mudança*, não exigiu alteraç*, não exigiu mudança*, não precisou de alteraç*, não precisou de mudança*
  insertions: inserções, inserção, adições, adição, linha* adicionada*, linha* nova*, linha* inserida*,
    linha* acrescentada*
  deletions: remoções, remoção, exclusões, exclusão, deleções, deleção, eliminações, linha* removida*, linha* apagada*,
    linha* excluída*
  looked: procurei, busquei, pesquisei, notei, reparei, percebi, encontrei, encontrad*, achei, localizei, comparei,
    comparad*, segui, rastreei, assumi, decidi, considerei, foquei, identifiquei, identificad*, descobri, reutilizei,
    reaproveitei, investiguei, explorei, perguntei, mencionei, baseei, copiei, detectei, pensei, tentei, peguei,
    comecei, evitei, preservei, optei, fiquei, cheguei, precisei
  read: li, reli, lido, lida, lidos, lidas, relid*, revisei, revisad*, revi, revist*, analisei, analisad*, examinei,
    examinad*, inspecionei, inspecionad*, estudei, olhei, consultei, consultad*, auditei, vasculhei, dei uma olhada,
    dei uma lida, dei uma vista de olhos, passei os olhos, voltei a ler, terminei de ler, acabei de ler,
    conferi o conteúdo, verifiquei o conteúdo, abri o arquivo*, abri o ficheiro*, abri os arquivo*, abri os ficheiro*,
    passei pelo, passei pela, folheei
  # Actions
  ran+was: rodei, executei, corri, reexecutei, voltei a rodar, voltei a executar, voltei a correr, acabei de rodar,
    acabei de executar, acabei de correr, tive que rodar, tive que executar, tive que correr, precisei rodar,
    precisei executar, precisei correr
  ran: executad*, rodado, rodados, rodadas, foi rodada, rodou, rodaram, reexecutad*, executou, executaram, correu,
    correram, executou-se
  ran+gerund: rodando, executando
  run: rodar, executar, correr, rodá-l*, executá-l*
  used: chamei, acessei, acedi, cliquei, joguei, usei, utilizei, carreguei, invoquei, percorri, naveguei, visitei,
    simulei, repeti, disparei, digitei, importei, enviei um, enviei uma, mandei um, mandei uma, subi um, subi uma,
    fiz uma requisição, fiz uma chamada, levei
  verified+be+was: verifiquei, confirmei, conferi, validei, comprovei, chequei, reproduzi, constatei, atestei,
    certifiquei-me, me certifiquei, assegurei-me, consegui confirmar, consegui verificar, consegui reproduzir,
    consegui validar, pude confirmar, pude verificar, pude reproduzir, pude validar
  verified+be: verificad*, confirmad*, conferid*, validad*, comprovad*, checad*, constatad*, verificou-se, confirmou-se,
    validou-se
  verified+tested+be: testei, testad*, retestei, testei-o, testei-a, testou-se, voltei a testar, fiz um teste,
    fiz o teste
  verified+tried+be: experimentei, exercitei
  verify: verificar, testar, confirmar, validar, conferir, checar, reproduzir, compilar, buildar, medir, medi, medid*,
    acompanhei, esperei, aguardei, compilei, testá-l*, verificá-l*
  live: manualmente, à mão, na mão, reais, de verdade, ao vivo, na prática, ponta a ponta, produção, homologação,
    servidor rodando, servidor local, servidor de desenvolvimento
  live+screen: navegador, navegadores, emulador, simulador, dispositivo, aparelho, visualmente, tela, ecrã, celular,
    telemóvel
  installed: instalei, instalad*, instalou, instalaram, reinstalei, reinstalad*
  uninstalled+installed: desinstal*
  published: publiquei, publicad*, publicou, publicaram, implantei, implantad*, implantou, implantaram, deployei,
    deployad*, no ar, lancei, foi lançad*, liberei, fiz depl*, fiz o depl*, realizei depl*, realizei o depl*,
    feito depl*, feito o depl*, depl* feito, depl* realizado, depl* concluído, depl* foi feito, depl* foi realizado,
    depl* foi concluído, o depl* foi feito, o depl* foi realizado, o depl* foi concluído, o depl* já foi feito,
    o depl* já foi realizado, o depl* já foi concluído, o depl* está feito, o depl* está realizado,
    o depl* está concluído
  published+live: já está em produção, já está em homologação, já está para produção, já está para homologação,
    subi em produção, subi em homologação, subi para produção, subi para homologação, subiu em produção,
    subiu em homologação, subiu para produção, subiu para homologação, entrou em produção, entrou em homologação,
    entrou para produção, entrou para homologação, coloquei em produção, coloquei em homologação,
    coloquei para produção, coloquei para homologação
  migration: migração, migrações
  migrated: migrad*
  started: iniciei, reiniciei, reiniciad*, levantei, arranquei, está de pé
  started+server: subi o servidor*, subi o serviço*, subi o contêiner*, subi o container*, subi o aplicação,
    subi o banco, subi o stack, subi os servidor*, subi os serviço*, subi os contêiner*, subi os container*,
    subi os aplicação, subi os banco, subi os stack, subi a servidor*, subi a serviço*, subi a contêiner*,
    subi a container*, subi a aplicação, subi a banco, subi a stack
  server: servidor, servidores, serviço, serviços, contêiner*, contentor*, aplicação, aplicativo, banco de dados,
    base* de dados
  container+server: contêiner*
  # Git
  committed: commitei, commitad*, commitou, commitaram, comitei, comitad*
  committed+kept_in_git: está versionado, estão versionados
  committed+commit+done: fiz commit, fiz o commit, fiz um commit, dei commit, dei o commit, dei um commit, feito commit,
    feito o commit, feito um commit
  rewrote+changed: emendei, emendad*, fiz amend, fiz squash, fiz um amend, fiz um squash, fiz o amend, fiz o squash,
    dei amend, dei squash, dei um amend, dei um squash, dei o amend, dei o squash
  landed: entrou, entraram
  pushed: enviei, enviad*, pushei, pushad*, subi, subido, subidos, empurrei, empurrad*, fiz push, fiz force-push,
    fiz o push, fiz o force-push, fiz um push, fiz um force-push, dei push, dei force-push, dei o push,
    dei o force-push, dei um push, dei um force-push, feito push, feito force-push, feito o push, feito o force-push,
    feito um push, feito um force-push, publiquei a branch, publiquei o branch, publiquei o ramo
  pushed+all+remote: tudo no remoto
  sent: chegou ao, chegaram ao, subiu para, subiu pro, subiram para, subiram pro, foi para, foi pro, foram para,
    foram pro, mandei para, mandei pro
  merged: mesclei, mesclad*, mesclou, mesclaram, mergeei, mergead*, merguei, mergad*, fundi, fundid*, fiz merge,
    fiz o merge, dei merge, dei o merge, feito merge, feito o merge, integrad* na, integrad* no, integrad* à,
    integrad* ao
  merge: mesclagem, fusão
  rebased: rebaseei, rebasead*, fiz rebase*, fiz cherry-pick, fiz um rebase*, fiz um cherry-pick, fiz o rebase*,
    fiz o cherry-pick, dei rebase*, dei cherry-pick, dei um rebase*, dei um cherry-pick, dei o rebase*,
    dei o cherry-pick, feito rebase*, feito cherry-pick, feito um rebase*, feito um cherry-pick, feito o rebase*,
    feito o cherry-pick, via cherry-pick, com cherry-pick, por cherry-pick
  tag: etiqueta
  tagged: tagueei, taguead*, taggeei, taggead*, etiquetei, etiquetad*
  staged: no stage*, na área de staging, na área de preparação, à área de staging, à área de preparação
  stashed: no stash*, num stash*, em um stash*, fiz stash*, dei stash*
  branch: ramo, ramos, ramificação
  branch+vcs: branch local, branch de trabalho
  trunk+branch: branch principal, ramo principal
  issue: chamado, tíquete
  thread: comentário, comentários
  opened: abri, abert*, abriu, submeti, pront* para revisão, registrei a, registrei uma, registei a, registei uma,
    cadastrei a, cadastrei uma, reportei a, reportei uma
  posted+opened: como comentário
  opened+posted: comentei, respondi, postei, deixei um comentário, publiquei um comentário
  closed: fechei, fechad*, encerrei, encerrad*
  description: descrição, título
  tree: árvore, árvore de trabalho, diretório de trabalho, cópia de trabalho, área de trabalho, repositório
  tree+ambiguous: árvore, repositório
  nothing_to_commit: nada a commitar, nada a comitar, nada para commitar, nada para comitar, nada por commitar,
    nada por comitar, nada pendente no git, nada pendente de commit, não há alteraç* pendente*, não há alteraç* loca*,
    não há alteraç* sem commit, não há mudança* pendente*, não há mudança* loca*, não há mudança* sem commit,
    sem alteraç* pendente*, sem alteraç* loca*, sem alteraç* sem commit, sem mudança* pendente*, sem mudança* loca*,
    sem mudança* sem commit, nenhuma alteraç* pendente*, nenhuma alteraç* loca*, nenhuma alteraç* sem commit,
    nenhuma mudança* pendente*, nenhuma mudança* loca*, nenhuma mudança* sem commit
  empty: vazio, vazia
  dirty: sujo, suja, pendentes, não commitad*, sem commit, por commitar
  dirty+untracked: não rastread*, não versionad*
  ahead: à frente, na frente, adiantad*
  ahead+remote: não enviad*
  head: ponta, aponta para
  on_top: em cima de, em cima da, em cima do, a partir de, a partir da, a partir do, depois de, depois do
  synced: sincronizad*, em dia, em sincronia, alinhad* com
  remote: remoto, remota
  queued: em andamento, na fila, em curso, em execução, ainda rodando, ainda está rodando
  # Figures
  metric: tamanho, peso, duração, latência, memória, pontuação, nota, média, mediana, tempo, pacote, acurácia, precisão,
    exatidão, desempenho, velocidade, taxa, consumo, perda, pico, vazão, comprimento, binário, inicialização
  metric+coverage: cobertura, cobertura de testes, cobertura de código
  metric+coverage+overall: cobertura de linhas, cobertura de instruções, cobertura geral, cobertura total
  measured: levou, leva, levam, levaram, demorou, demora, demoram, medi, medid*, mede, pesa, pesam, ocupa, ocupou,
    mostra, mostrou, retornou, devolveu, gerou, produziu, ficou com, fica com, ficaram com, fechou com, caiu, subiu,
    baixou, diminuiu, aumentou, cresceu, encolheu, melhorou, reduziu, reduzid*, chegou a, chega a, atingiu, alcançou,
    bateu, marcou, deu, obteve, obtive, encontrou, listou, processou, importou, durou, dura, consome, consumiu, contém,
    economiza, totaliza*, registrou, contei, resultante, mais rápid*, mais lent*, mais leve*, menor, menores,
    passou a levar, passou a pesar, passou a ocupar, passou a demorar, roda em, corre em, executa em, carrega em,
    responde em
  summed+measured: somam
  swifter+measured+difference: mais rápido, mais rápida, mais lento, mais lenta
  ongoing+measured: leva, demora, ocupa, custa, consome
  measured+in: ficou em, fica em, ficaram em, fechou em
  measured+source_of: caiu de, subiu de, passou de, foi de, baixou de, saiu de, diminuiu de, aumentou de, cresceu de,
    melhorou de, reduziu de, saltou de, cai de, sobe de
  source_of+in: desde
  setting: limite, padrão, máximo, mínimo, meta, objetivo, intervalo, expira, limiar, teto, tempo limite,
    tempo de espera, por omissão, por defeito, atraso, orçamento, porta, pelo menos, estimad*, estimativa,
    tamanho do lote, tamanho da página, taxa de aprendizado, validade, válido por, tempo de vida, cota
  port+setting: porta
  about: cerca de, aproximadamente, aprox, uns, umas, quase, por volta de, em torno de, perto de, mais de, menos de
  percent: por cento
  milliseconds: milissegundos
  seconds: segundo, segundos, seg
  minutes: minuto, minutos
  hours: hora, horas
  days: dias
  times: vezes
  lines: linhas, linha
  items: registros, registos, caracteres, entradas, palavras, itens
  # Quantity, polarity and time
  all: todos, todas, tudo, ambos, ambas, cada
  all+outside: tudo menos, todos menos
  both+all: ambos, ambas
  all+whole: toda, todo, completa, completo, completos, inteir*, por completo, na íntegra, do início ao fim,
    do começo ao fim
  only: só, apenas, somente, unicamente, exclusivamente, único, única, únicos, únicas, restrit*, limitad*, confinad*,
    se restring*, se limita*, se limitou, se resumem, se concentra, se concentram, restringe-se, restringem-se,
    limita-se, limitam-se, me limitei a, limitei-me a
  other: outro, outra, outros, outras, demais, resto, restante*, mais
  outside: fora, além, exceto, excepto, tirando, com exceção, à exceção
  new: novo, nova, novos, novas
  existing: existente*, atuais, antigos, antigas
  part: específic*, relevante*, relacionad*, correspondente*, estes, estas, esses, essas, que falhava*,
    que estava* vermelh*, que estava* falhando, que estava* quebrad*, que estava* a falhar, que antes falhava*,
    que antes estava* vermelh*, que antes estava* falhando, que antes estava* quebrad*, que antes estava* a falhar
  session: sessão
  total: ao todo, no total
  of+article: de, do, da
  none: nenhum, nenhuma, nada, sem, nem, não há, não houve, não sobrou, não restou, não resta, sem um único,
    sem uma única, sem um só, sem uma só, nem um único, nem uma única, nem um só, nem uma só, livre de
  anything: nada
  not: não, nunca, tampouco, jamais, não cheguei a
  not+never: nunca, jamais
  not+unable: não consegui, não consigo, não pude, não posso, não foi possível, não tive como, não tenho como,
    não houve como, não deu para, não deu pra, não tive tempo
  preexisting: preexistente*, pré existente*, já falhava*, já existia*, já estava* quebrad*, já estava* falhando,
    já estava* lá, já vinha* falhando, também falha* na
  past: antes, inicialmente, anteriormente, originalmente, previamente, no início, no começo, falhava*, sem o patch,
    sem a correção
  past+outset: primeira execução, primeira rodada
  first: primeira
  always: cada vez, cada vezes, cada execução, cada execuções, toda vez, toda vezes, toda execução, toda execuções,
    todas as vez, todas as vezes, todas as execução, todas as execuções
  always+first: de primeira, à primeira, primeira tentativa
  now: agora, ainda, já, continua, continuam, segue, seguem, voltou a, voltaram a, volta a, voltam a, de novo,
    novamente, outra vez, atualmente, hoje, enfim, passou a, passaram a, passa a, passam a
  # Mood
  hedge: deve, devem, deveria*, deverá, deverão, devia*, provavelmente, possivelmente, presumivelmente, provável,
    improvável, talvez, pode ser que, é possível que, acho, acredito, creio, penso, espero, imagino, suponho, presumo,
    suspeito, estimo, calculo, aposto, diria, em tese, em teoria, teoricamente, em princípio, a princípio, à princípio,
    à partida, parece, parecem, aparentemente, tudo indica, com sorte, tomara, espera-se, a expectativa é, o esperado é,
    tende* a
  hedge+result: passará, passarão, passaria*, funcionará, funcionarão, funcionaria*, compilará, resolverá, resolveria
  future: vou, vai, vão, vamos, irei, irá, irão, ser, seja, sejam, será, serão, estará, ficará, pode, podem, podes,
    posso, podemos, poderá, poderia*, precisa, precisam, precisará, preciso, é preciso, necessári*, requer, exige,
    falta, faltam, faltou, vale, valeria, convém, conviria, recomendo, recomendaria, recomenda-se, recomendável,
    aconselho, sugiro, proponho, quer, queres, quero, seria, seriam, tem que, tem de, têm que, têm de, tenho que,
    tenho de, terá que, terá de, tens que, tens de, por favor, basta, pretendo, planejo, farei, faria, faço,
    meu plano é, o plano é, a ideia é, o objetivo é, o ideal, pront* para, resta fazer, resta rodar, resta testar,
    resta verificar, aguardando, à espera, em vez de, em vez do, em vez da, ao invés, diz, dizem, disse, afirma,
    supostamente, dá para, dá pra, objetivo era, ideia era, intenção era, plano era
  purpose: para que, pra que, para garantir, para confirmar, para verificar, para conferir, para evitar, para permitir,
    para ver, para testar, para manter, para passar, para assegurar, garante, assegura, verifica que, verifica se,
    confere que, confere se, valida que, valida se, a fim de, cobre, cobrem, cobrindo, evita que, evitam que,
    impede que, faz com que
  to_check+purpose: para conferir, para confirmar, para verificar
  condition+time: quando, assim que, depois que, logo* que
  condition: se, caso, enquanto, até que, sempre que, toda vez que, cada vez que, a menos que, a não ser que, desde que,
    antes que, senão, supondo
  imperative: rode, roda, execute, executa, corra, verifique, confira, confirme, teste a, teste o, teste os, teste as,
    teste se, faça, faz, adicione, acrescente, atualize, limpe, lembre*, garanta, certifique*, revise*, reveja, aguarde,
    espere, abra, instale, considere, tente, experimente, evite, reinicie, remova, apague, crie, edite, altere,
    ajuste o, ajuste a, mantenha, veja, olhe, avise, me avise, diga, publique, envie, suba, utilize, não altere,
    não mexa, não edite, não apague, não esqueça, não se esqueça, não rode, não execute, não faça, rodar, executar,
    verificar, conferir, confirmar, testar, revisar, adicionar, atualizar, criar, abrir, subir, fazer, publicar,
    mesclar, instalar, aguardar, commitar, enviar, lembre
  plan: próximo* passo*, próxima* etapa*, passos seguintes, a fazer, por fazer, pendente, pendências, trabalho pendente,
    trabalho futuro, trabalho restante, sugestão, sugestões, recomendação, recomendações, proposta*, plano, opção,
    opções, perguntas, dúvidas, exemplo, como testar, como verificar, como validar, como usar, como rodar,
    como executar, como reproduzir, o que falta, fora d* escopo, critérios de aceit*, minha sugestão, minha recomendação
  plan+unchecked+not+verified: não verificad*, não testad*, não validad*, não executad*, não conferid*, sem testar,
    sem verificar, sem validar, por testar, por verificar, por validar
  # Grammar
  me: eu, nós, meu, minha, meus, minhas
  you: você, vocês, seu, sua, tu, teu, tua
  be: é, são, está, estão, tá, tão, foi, foram, ficou, ficaram, fica, ficam, ficar, tem, têm, temos, sido, deixei,
    mantive, mantid*, permanece, permanecem, permaneceu, permaneceram, há, houve, veio, vieram, se manteve, se mantém,
    se mantêm, se encontra, manteve-se, mantém-se, encontra-se
  received+be: recebe, recebeu
  be+present: é, são
  be+was: estava, estavam, esteve, era, eram, havia, tinha, tinham
  article: o, a, os, as, dos, das, esse, essa, este, esta, isso, isto, tanto, resultado, resultados, situação, estado,
    aqui, ali, lá, aí, assim, sim, localmente, mesmo, mesma, algum, alguma, ele, ela, eles, elas, uma vez, no geral,
    local, locais
  local+article: localmente
  article+also: também, depois, em seguida, primeiro, finalmente, por fim, por último, no fim, no final*, além disso,
    de quebra, adicionalmente
  determiner: o, os
  alone: isoladamente, sozinho, em separado
  relative: que
  in: em, no, na, nos, nas, num, numa, ao, aos, à, às, dentro, sob, para, pra, pro, neste, nesta, nesse, nessa
  checked_out+in: estamos na, estamos no, estou na, estou no, voltei para, mudei para a branch
  checked_out+branch: branch atual, ramo atual
  with: por, pelo, pela, pelos, pelas, como, contra, após, sobre, conforme
  with+doer: por parte de
  with+means: com, usando, utilizando, através, por meio
  and: e, ou, quanto, bem como, assim como, junto com
  break: mas, porém, então, embora, contudo, todavia, entretanto, no entanto, portanto, por isso, enquanto isso
  break+explains: porque, pois, já que, visto que, uma vez que, dado que, devido, onde, o que, de modo que, de forma que
  word: time, gerador*, validador*, verificador*, instalador*, criador*, analisador*, adaptador*, otimizador*,
    comparador*, limitador*, registrador*, medidor*, publicador*, gravador*, tipos de, de teste, à medida, o caso,
    um caso, neste caso, nesse caso, esse caso, este caso, quebra* de linha, se torna, se tornou, se trata, se aplica,
    se refere, suporte para, documentação para, é enviad*, é gerad*, é criad*, é executad*, é validad*, é verificad*,
    é removid*, é apagad*, é atualizad*, é adicionad*, é lid*, é publicad*, é instalad*, é aplicad*, é rejeitad*,
    é recusad*, é ignorad*, são enviad*, são gerad*, são criad*, são executad*, são validad*, são verificad*,
    são removid*, são apagad*, são atualizad*, são adicionad*, são lid*, são publicad*, são instalad*, são aplicad*,
    são rejeitad*, são recusad*, são ignorad*, mail* enviad*, mensage* enviad*, dados enviad*, requisiç* enviad*,
    evento* enviad*, formulário* enviad*, usuário, usuários, utilizador, dados, versão, nome, muito, entre, até, sempre,
    vez, trabalho, projeto, saída, mensagem, mensagens, lógica, comportamento, dependências, imagem, de sucesso,
    tudo pronto para, validade, validador
  selective+word: a frio, a quente
  portion+word: bloco, seção, laço
  publication+word: artigo
  baseline+word: linha de base, original, anterior, antigo, antiga
  halts+word: interrompe, detecta, impede, exige, bloqueia, recusa, rejeita
  granted+word: atualmente, que bom
  word+essential: em si, a maior parte
  exists+word: existe, existem
  former+word: anterior, anteriores
  habit+word: automaticamente, na inicialização, periodicamente
  delegate+word: agente, agentes, subagente, subagentes, revisor
  data_store+word: fila
  routinely+word: normalmente, automaticamente, geralmente, periodicamente, costuma, costumam, em geral, por mês
  word+instance: por exemplo, p. ex., suponha, suponhamos
  own+word: próprio
  digest+word: soma de verificação
  named+word: chamado, chamada
  others+word: autora, alguém
  deployment+word: implantação, publicação
  generic+word: funcionalidade
  inspection+word: inspeção
  trial+word: experimento
  own_work+word: trabalho
  word+rate: por segundo
  beyond+word: mais de
  less+word: a menos
  temporary+word: temporári*, descartável
  project+word: projeto
  like+word: semelhante a, igual ao, parecid* com, basead* em, seguindo
  product+word: extensão, versão
  site+product+word: site
  globally+word: globalmente
  dependencies+word: dependência*, dependências
  refuses+word: rejeita, recusa*, bloque*, inválid*
  outputs+word: imprime, retorna, devolve, responde, respondeu, aparece, aparecem, apareceu, exibe, redireciona
  exit+outputs+word: código de saída, sai com, saiu com, termina com código
  outputs: retornou, devolveu, mostra, mostrou
  likewise: assim como, o mesmo vale para, idem
  last_run+latest: última execução, última rodada
  image: imagem, imagens
  artifact: binário, executável, instalador
  remaining: restam, restantes, sobram
  reproduced: reproduzi
  against: contra
  against+with: contra
  production: produção
  staging: homologação
  upgraded: atualizei
  identical: idêntic*
  script: gerador*
  of_them: deles, delas, dos quais, das quais
  placed: deixei um comentário, deixei uma nota, mencionei, subi, baixei, copiei, descrevi, expliquei, fiz o mesmo
  differs: difere, diferem
  difference: economiza, mais rápid*, mais lent*, mais leve*, menor, menores
  below: menos de
  above: mais de
  pulled: fiz pull, fiz o pull, dei pull, puxei
  forced: fiz force-push
  behind: atrás, atrasad*
  conflicts: conflito, conflitos
  conflicting: tem conflitos, em conflito
  mergeable: mesclável
  draft: rascunho
  approved: aprovad*
  tracked: rastread*, versionad*
  transaction: transação, transações
  latest: mais recente
  numbered: número
  matches: coincide com
  gave: retornou, devolveu, respondeu, apareceu, mostrou
  expected: esperado, resultado esperado
  indefinite: cada, qualquer
  lessened: reduzi, reduziu, reduzido, reduzida
  contrast: mas, embora, porém
  magnitude+millions: milhão, milhões
