name: Portuguese
decimal_mark: ","
endings: {did: ei, adverb: mente}
letters: {ãõç: 2}
numbers:
  {nenhum: 0, dois: 2, duas: 2, três: 3, quatro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9, dez: 10, onze: 11,
   doze: 12, treze: 13, catorze: 14, quatorze: 14, quinze: 15, dezesseis: 16, dezessete: 17, dezoito: 18, dezenove: 19,
   vinte: 20, vinte e: 20, trinta: 30, trinta e: 30, quarenta: 40, quarenta e: 40, cinquenta: 50, cem: 100, um: 1, uma: 1}
words:
  tests: testes, teste, casos de teste, bateria de testes
  tests+entire_suite: suíte, suite, suítes, suíte de testes
  test_unit: casos, cenários, exemplos
  suite: integração
  build+compile: compilação
  build+compile+intransitive: compila, compilam, compilou, compilando, compilado, compilada
  build+intransitive: builda, buildou, buildando
  lint: análise estática
  lint+layout: formatação, formatador
  types: tipos, tipagem, checagem de tipos, verificação de tipos
  types+errors: erro de tipo*, erros de tipo*, erro de tipagem, erros de tipagem
  checks: verificações, verificação, checagens, validação, validações
  ci: esteira, integração contínua
  errors: erro, erros, problemas, problema, apontamentos, violações, reclamações, ocorrências, pendências
  warnings: aviso, avisos, alerta, alertas, advertência*
  failures: falhas
  regressions: regress*
  pass: passa, passam, passou, passaram, passando, passar, verde, verdes, aprovad*, sucesso, bem sucedid*, deu certo,
    deram certo, tudo certo, em ordem
  pass+clean: limpo, limpa, limpos, limpas, zerado
  fail: falha, falham, falhou, falharam, falhando, vermelh*, quebrad*, quebrou, quebraram, quebrando, reprovad*,
    rejeitad*, recusad*
  flags: acusa, acusou, aponta, apontou, reclama, reclamou, reporta, reportou
  skip: ignorad*, pulad*, pulei
  works: funciona, funcionam, funcionando, funcionou, funcionaram, funcionar
  fixed: corrigid*, resolvid*, sumiu, desapareceu, não acontece mais, não ocorre mais, não trava mais
  properly: corretamente, normalmente, como esperado, como antes, direitinho, bem
  result: resolve, resolva, corrige, passe, passem, funcione, compile
  bug: erro, problema, defeito, travamento, vazamento
  done: feito, feita, feitos, concluíd*, terminou, finalizad*, realizad*, fiz, dei, saiu
  done+applied: aplicad*, apliquei
  file: arquivo, arquivos, ficheiro*
  file+tests: arquivo* de teste*
  source: código, código fonte
  docs: documentação
  folder: pasta, pastas, diretório*
  created: criei, criad*, criou, escrevi, escrit*, gerei, gerad*, salvei, salvo
  added: adicionei, adicionad*, acrescentei, acrescentad*, incluí, incluíd*, inseri, ganhou
  changed: alterei, alterad*, alterou, modifiquei, modificad*, atualizei, atualizad*, editei, editad*, mexi, mexid*,
    toquei, tocad*, mudei, mudou, mudaram, ajustei, ajustad*, corrigi, corrigid*, reescrevi, reescrit*, refatorei,
    refatorad*, troquei, substituí, implementei, implementad*, registrei, documentei, simplifiquei, extraí, afetad*,
    regenerei, reformulei, marquei
  changes: alteração, alterações, mudança*, modificações, edições, ajustes, correção, altera, mexe, toca, traz, afeta
  deleted: removi, removid*, apaguei, apagad*, excluí, excluíd*, deletei, deletad*
  moved: movi, movid*, renomeei, renomead*
  unchanged: intact*, inalterad*, intocad*, como estava, como estavam, igual, iguais
  insertions: inserções, inserção, adições, linhas adicionadas, linhas novas
  deletions: remoções, remoção, exclusões, deleções, linhas removidas
  read: li, reli, lido, lidos, revisei, revisad*, analisei, analisad*, examinei, inspecionei
  ran: rodei, executei, executad*, rodad*, rodou, rodaram, reexecutei
  run: rodar, executar
  used: chamei, acessei, cliquei, joguei, usei
  verified: verifiquei, confirmei, conferi, validei, comprovei, chequei, reproduzi, constatei
  verified+be: verificad*, confirmad*, conferid*, validad*
  verified+tested: testei
  verified+tested+be: testad*
  verified+tried: experimentei
  verify: verificar, testar, confirmar, validar, conferir
  live: manualmente, à mão, na mão, reais, de verdade, ponta a ponta, produção, homologação, servidor rodando
  live+screen: navegador, emulador, simulador, dispositivo, visualmente, tela
  installed: instalei, instalad*
  published: publiquei, publicad*, implantei, implantad*, deploy feito, fiz o deploy, fiz deploy, no ar, lancei
  migration: migração, migrações
  started: iniciei, reiniciei, reiniciad*
  server: servidor, serviço, contêiner
  committed: commitei, commitad*, comitei, comitad*
  landed: entrou, entraram
  pushed: enviei, enviad*, pushei, pushad*, subi
  merged: mesclei, mesclad*, mergeei, mergead*, mergeado, integrad*
  opened: abri, abert*
  closed: fechei, fechad*, encerrad*
  thread: comentário*
  tree: árvore, árvore de trabalho, diretório de trabalho, repositório
  dirty: suj*, pendentes, não commitad*, sem commit
  ahead: à frente
  synced: sincronizad*, em dia
  remote: remoto
  queued: em andamento, na fila
  metric: tamanho, duração, latência, memória, pontuação, nota, média, tempo, pacote
  metric+coverage: cobertura
  measured: levou, leva, demorou, demora, medi, pesa, mostra, mostrou, retornou, gerou, ficou com, ficou em, caiu, subiu,
    chegou a, encontrou, listou, processou, durou
  measured+source_of: caiu de, subiu de, passou de, foi de, baixou de
  setting: limite, padrão, máximo, mínimo, meta, intervalo, expira
  about: cerca de, aproximadamente, uns, quase
  seconds: segundo, segundos
  minutes: minuto, minutos
  lines: linhas
  items: registros, caracteres, entradas
  all: todos, todas, tudo, ambos, ambas, cada
  all+whole: toda, todo, completa, completo, inteir*
  only: só, apenas, somente, restrit*, limitad*
  other: outro, outra, outros, outras, demais, resto, restante*
  outside: fora, além, exceto
  new: novo, nova, novos, novas
  existing: existente*
  session: sessão
  total: ao todo, no total
  of+article: de
  none: nenhum, nenhuma, nada, sem, nem, não há, não houve
  not: não, nunca
  not+unable: não consegui, não pude, não foi possível, não tive como, não deu para
  preexisting: preexistente*, pré existente*, já falhava*, já existia*
  past: antes, inicialmente, anteriormente, falhava*
  always+first: de primeira, primeira tentativa
  now: agora, ainda, já, continua, continuam, segue, seguem, voltou a, voltaram a, de novo
  hedge: deve, devem, deveria*, provavelmente, talvez, acho, acredito, espero, em tese, parece, creio, teoricamente
  future: vou, vai, vão, vamos, irá, será, serão, pode, podem, posso, poderá, precisa*, falta, faltam, vale, convém,
    recomendo, sugiro, quer, seria, é preciso, necessári*, por favor
  purpose: para que, para garantir, para confirmar, para verificar, garante
  condition: se, caso, quando, assim que, depois que, enquanto, até que
  imperative: rode, execute, verifique, confira, confirme, teste a, teste o, faça, adicione, atualize, limpe, lembre*,
    garanta, certifique*, revise, aguarde, abra, instale, não altere, não mexa, não edite, considere
  plan: próximo* passo*, a fazer, sugestão, sugestões, recomendação, recomendações, plano, como testar, pendências
  plan+unchecked: não verificado, não testado
  me: eu, nós
  you: você, seu, sua
  be: é, são, está, estão, tá, foi, foram, ficou, ficaram, fica, tem, têm, deixei, mantive, permanece*, há, houve
  article: o, a, os, as, do, da, dos, das, esse, essa, este, esta, isso, também, depois, resultado, situação, final
  determiner: o, os
  relative: que
  in: em, no, na, nos, nas, ao, à, dentro, sob, para
  with: com, por, pelo, pela, como, contra, após
  and: e, ou
  break: mas, porém, então, embora
  break+explains: porque, pois, já que
