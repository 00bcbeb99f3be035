<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The record has no stratum.</source>
        <translation>La notice n’a pas de strate.</translation>
    </message>
    <message>
        <source>A sample can have at most %1 strata.</source>
        <translation>Un échantillon peut avoir au plus %1 strates.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>est absent</translation>
    </message>
    <message>
        <source>cannot be “%1”: that name is reserved or already used</source>
        <translation>ne peut pas être «&#xa0;%1&#xa0;»&#xa0;: ce nom est réservé ou déjà pris</translation>
    </message>
    <message>
        <source>Data card</source>
        <translation>Fiche de données</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>%1, by Tiebreak %2</source>
        <translation>%1, par Tiebreak %2</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln record(s)</source>
        <translation>
            <numerusform>%1, avec %Ln notice</numerusform>
            <numerusform>%1, avec %Ln notices</numerusform>
        </translation>
    </message>
    <message>
        <source>Model version</source>
        <translation>Version du modèle</translation>
    </message>
    <message>
        <source>not stated in the records</source>
        <translation>non indiquée dans les notices</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>all records</source>
        <translation>toutes les notices</translation>
    </message>
    <message>
        <source>Queue or order</source>
        <translation>File ou ordre</translation>
    </message>
    <message>
        <source>that of the source</source>
        <translation>celui de la source</translation>
    </message>
    <message>
        <source>none; the records were selected by hand</source>
        <translation>aucune&#xa0;; les notices ont été choisies à la main</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Partitions</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), SHA-256 %1</source>
        <translation>
            <numerusform>%Ln notice, SHA-256 %1</numerusform>
            <numerusform>%Ln notices, SHA-256 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions, with their classes in the order of the score vectors</source>
        <translation>Questions, avec leurs classes dans l’ordre des vecteurs de scores</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Lire les étiquettes</translation>
    </message>
    <message>
        <source>An unanswered question is `null` in JSON and an empty cell in CSV. An answer of no class is `[]` and `none`: someone judged the record, and no class applies. Only entries named `human:` or `adjudicated:` are by people; teachers’ answers and scores are machine predictions. Records that were chosen by a query or a queue are no random sample.</source>
        <translation>Une question sans réponse vaut `null` en JSON et une cellule vide en CSV. Une réponse sans classe vaut `[]` et `none`&#xa0;: quelqu’un a jugé la notice, et aucune classe ne s’applique. Seules les entrées nommées `human:` ou `adjudicated:` viennent de personnes&#xa0;; les réponses et les scores des enseignants sont des prédictions automatiques. Des notices choisies par une requête ou une file ne forment pas un échantillon aléatoire.</translation>
    </message>
    <message>
        <source>The name “%1” is taken by a teacher, or reserved.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est celui d’un enseignant, ou il est réservé.</translation>
    </message>
    <message>
        <source>“%1” is a model here, so its labels must be merged as a model’s.</source>
        <translation>«&#xa0;%1&#xa0;» est ici un modèle&#xa0;: ses étiquettes doivent être fusionnées comme celles d’un modèle.</translation>
    </message>
    <message>
        <source>%1 holds other records, or has labels. Choose another name for the demo.</source>
        <translation>%1 contient d’autres notices, ou a des étiquettes. Choisissez un autre nom pour la démo.</translation>
    </message>
    <message>
        <source>%1… (cut short here; whole in the source and in exports)</source>
        <translation>%1… (coupé ici&#xa0;; entier dans la source et les exportations)</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>Autres champs</translation>
    </message>
    <message>
        <source>There is no status “%1”.</source>
        <translation>Il n’y a pas d’état «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is either yes or no.</source>
        <translation>«&#xa0;%1&#xa0;» vaut yes ou no.</translation>
    </message>
    <message>
        <source>“stratum_size” must be a whole number from 1 up, not “%1”.</source>
        <translation>«&#xa0;stratum_size&#xa0;» doit être un entier d’au moins 1, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. A sample needs id, stratum and stratum_size.</source>
        <translation>%1 n’a pas de colonne «&#xa0;%2&#xa0;». Un échantillon demande id, stratum et stratum_size.</translation>
    </message>
    <message>
        <source>No record has the id “%1”.</source>
        <translation>Aucune notice n’a l’identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The id “%1” is listed twice.</source>
        <translation>L’identifiant «&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>Every stratum needs a name.</source>
        <translation>Chaque strate doit avoir un nom.</translation>
    </message>
    <message>
        <source>Two strata are named “%1”.</source>
        <translation>Deux strates s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The stratum “%1” needs a query.</source>
        <translation>La strate «&#xa0;%1&#xa0;» doit avoir une requête.</translation>
    </message>
    <message>
        <source>Neyman allocation needs a class that the teachers score.</source>
        <translation>La répartition de Neyman demande une classe à laquelle les enseignants donnent un score.</translation>
    </message>
    <message>
        <source>A sample needs a name of up to 60 letters and digits, with spaces, - or _ between them.</source>
        <translation>Le nom d’un échantillon compte au plus 60 lettres et chiffres, que peuvent séparer des espaces, - ou _.</translation>
    </message>
    <message>
        <source>There is a sample named “%1” already.</source>
        <translation>Un échantillon s’appelle déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A sample can be for 1 to %1 coders.</source>
        <translation>Un échantillon peut être prévu pour 1 à %1 codeurs.</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1 (provisoire)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>In the sample</source>
        <translation>Échantillon</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Total’s interval</source>
        <translation>Intervalle du total</translation>
    </message>
    <message>
        <source>Korn–Graubard</source>
        <translation>Korn–Graubard</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>Erreur type</translation>
    </message>
    <message>
        <source>%1 (%2; n = %3)</source>
        <translation>%1 (%2&#xa0;; n = %3)</translation>
    </message>
    <message>
        <source>“%1” does not divide the records into groups.</source>
        <translation>«&#xa0;%1&#xa0;» ne répartit pas les notices en groupes.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Justes</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fausses</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilité</translation>
    </message>
    <message>
        <source>Of the records in the class, the share that it finds.</source>
        <translation>Parmi les notices de la classe, la part qu’il trouve.</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Spécificité</translation>
    </message>
    <message>
        <source>Of the other records, the share that it says no to.</source>
        <translation>Parmi les autres notices, la part à laquelle il dit non.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Of the records that it says yes to, the share in the class.</source>
        <translation>Parmi les notices auxquelles il dit oui, la part qui est dans la classe.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidat</translation>
    </message>
    <message>
        <source>Candidate: any teacher said yes.</source>
        <translation>Candidat&#xa0;: au moins un enseignant a dit oui.</translation>
    </message>
    <message>
        <source>Candidate: the answer of %1.</source>
        <translation>Candidat&#xa0;: la réponse de %1.</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Consensus</translation>
    </message>
    <message>
        <source>Consensus: every teacher said yes.</source>
        <translation>Consensus&#xa0;: tous les enseignants ont dit oui.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>As if it said yes from this score up.</source>
        <translation>Comme s’il disait oui à partir de ce score.</translation>
    </message>
    <message>
        <source>“%1” needs a class, as in “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» demande une classe, comme dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Notices</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>Accord</translation>
    </message>
    <message>
        <source>Fleiss’ kappa</source>
        <translation>Kappa de Fleiss</translation>
    </message>
    <message>
        <source>Cohen’s kappa</source>
        <translation>Kappa de Cohen</translation>
    </message>
    <message>
        <source>Krippendorff’s alpha</source>
        <translation>Alpha de Krippendorff</translation>
    </message>
    <message>
        <source>Gwet’s AC1</source>
        <translation>AC1 de Gwet</translation>
    </message>
    <message>
        <source>In proportion</source>
        <translation>Proportionnelle</translation>
    </message>
    <message>
        <source>Equally</source>
        <translation>Égale</translation>
    </message>
    <message>
        <source>By Neyman</source>
        <translation>Neyman</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>À la main</translation>
    </message>
    <message>
        <source>%1 of %2 records</source>
        <translation>%1 notices sur %2</translation>
    </message>
    <message>
        <source>adopted from %1</source>
        <translation>repris de %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message>
        <source>allocation: %1</source>
        <translation>répartition&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln coder(s)</source>
        <translation>
            <numerusform>%Ln codeur</numerusform>
            <numerusform>%Ln codeurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Stratum</source>
        <translation>Strate</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Tirées</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>inconnue</translation>
    </message>
    <message>
        <source>all other records</source>
        <translation>toutes les autres notices</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>In the frame</source>
        <translation>Dans la base de sondage</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Non tirées</translation>
    </message>
    <message>
        <source>No longer in the source</source>
        <translation>Disparues de la source</translation>
    </message>
    <message>
        <source>Not yet coded</source>
        <translation>Pas encore codées</translation>
    </message>
    <message>
        <source>Awaiting a coder or an answer</source>
        <translation>Codées en partie</translation>
    </message>
    <message>
        <source>Coded without a difference</source>
        <translation>Codées sans divergence</translation>
    </message>
    <message>
        <source>Coded with a difference</source>
        <translation>Codées avec une divergence</translation>
    </message>
    <message>
        <source>Adjudicated</source>
        <translation>Arbitrées</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Non résolues</translation>
    </message>
    <message>
        <source>Awaiting adjudication</source>
        <translation>En attente d’arbitrage</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>Codeur</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Complètes</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>Partielles</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>À l’aveugle</translation>
    </message>
    <message>
        <source>Saw predictions</source>
        <translation>Prédictions vues</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Non consigné</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Coders differ</source>
        <translation>Divergences</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Whole sample</source>
        <translation>Tout l’échantillon</translation>
    </message>
    <message numerus="yes">
        <source>Coding is unfinished on %Ln record(s).</source>
        <translation>
            <numerusform>Le codage est inachevé pour %Ln notice.</numerusform>
            <numerusform>Le codage est inachevé pour %Ln notices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shuffled order was not kept (%Ln record(s) passed over), so the coded part may not be random.</source>
        <translation>
            <numerusform>L’ordre aléatoire n’a pas été suivi (%Ln notice sautée)&#xa0;: la partie codée peut ne pas être aléatoire.</numerusform>
            <numerusform>L’ordre aléatoire n’a pas été suivi (%Ln notices sautées)&#xa0;: la partie codée peut ne pas être aléatoire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adjudication is pending on %Ln record(s); the disputed answers are left out, which favors easy cases.</source>
        <translation>
            <numerusform>L’arbitrage reste à faire pour %Ln notice&#xa0;; les réponses contestées sont écartées, ce qui favorise les cas faciles.</numerusform>
            <numerusform>L’arbitrage reste à faire pour %Ln notices&#xa0;; les réponses contestées sont écartées, ce qui favorise les cas faciles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source no longer has %Ln drawn record(s).</source>
        <translation>
            <numerusform>Il manque à la source %Ln notice tirée.</numerusform>
            <numerusform>Il manque à la source %Ln notices tirées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Predictions had been shown for %Ln label(s).</source>
        <translation>
            <numerusform>Les prédictions avaient été montrées pour %Ln étiquette.</numerusform>
            <numerusform>Les prédictions avaient été montrées pour %Ln étiquettes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The strata’s queries no longer match the same records. The weights are those of the draw.</source>
        <translation>Les requêtes des strates ne donnent plus les mêmes notices. Les poids sont ceux du tirage.</translation>
    </message>
    <message>
        <source>The records to draw from</source>
        <translation>Les notices parmi lesquelles tirer</translation>
    </message>
    <message>
        <source>Stratum “%1”</source>
        <translation>Strate «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>all say yes</source>
        <translation>tous disent oui</translation>
    </message>
    <message>
        <source>one says yes</source>
        <translation>un dit oui</translation>
    </message>
    <message>
        <source>says yes</source>
        <translation>dit oui</translation>
    </message>
    <message>
        <source>near</source>
        <translation>proches</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>le fichier est en lecture seule</translation>
    </message>
    <message>
        <source>another program is writing it</source>
        <translation>un autre programme est en train de l’écrire</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check that its disk has room and that you may write there, then try again.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2. Vérifiez qu’il reste de la place sur le disque et que vous pouvez y écrire, puis réessayez.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The cache was damaged, so the source was read anew. No label is kept there.</source>
        <translation>Le cache était endommagé&#xa0;; la source a donc été relue. Aucune étiquette n’y est conservée.</translation>
    </message>
    <message>
        <source>%1 is not a coder of this record.</source>
        <translation>%1 n’a pas codé cette notice.</translation>
    </message>
    <message>
        <source>The coders differ on “%1”. Decide it with --take or --set, or give --unresolved.</source>
        <translation>Les codeurs divergent sur «&#xa0;%1&#xa0;». Tranchez avec --take ou --set, ou donnez --unresolved.</translation>
    </message>
    <message>
        <source>Give either --take or --set, or --unresolved, or --remove.</source>
        <translation>Donnez soit --take ou --set, soit --unresolved, soit --remove.</translation>
    </message>
    <message>
        <source>%1 now has no decision by %2.</source>
        <translation>%1 n’a plus de décision de %2.</translation>
    </message>
    <message>
        <source>Nobody has labeled this record yet.</source>
        <translation>Personne n’a encore étiqueté cette notice.</translation>
    </message>
    <message>
        <source>Marked %1 as unresolved, as %2.</source>
        <translation>%1 est marquée comme non résolue, au nom de %2.</translation>
    </message>
    <message>
        <source>Adjudicated %1 as %2.</source>
        <translation>%1 est arbitrée au nom de %2.</translation>
    </message>
    <message>
        <source>Decide a record on which the coders differ. The query is:conflict lists them.</source>
        <translation>Trancher une notice sur laquelle les codeurs divergent. La requête is:conflict les énumère.</translation>
    </message>
    <message>
        <source>Whose decision it is. Required.</source>
        <translation>L’auteur de la décision. Obligatoire.</translation>
    </message>
    <message>
        <source>Take this coder’s answers where they differ.</source>
        <translation>Prendre les réponses de ce codeur là où ils divergent.</translation>
    </message>
    <message>
        <source>Record that it cannot be decided.</source>
        <translation>Consigner qu’il est impossible de trancher.</translation>
    </message>
    <message>
        <source>Withdraw the decision.</source>
        <translation>Retirer la décision.</translation>
    </message>
    <message>
        <source>--raters names “%1” twice.</source>
        <translation>--raters nomme «&#xa0;%1&#xa0;» deux fois.</translation>
    </message>
    <message>
        <source>--raters takes two or more names, separated by commas.</source>
        <translation>--raters prend au moins deux noms, séparés par des virgules.</translation>
    </message>
    <message>
        <source>Records compared</source>
        <translation>Notices comparées</translation>
    </message>
    <message>
        <source>Observed agreement</source>
        <translation>Accord observé</translation>
    </message>
    <message>
        <source>Its standard error</source>
        <translation>Son erreur type</translation>
    </message>
    <message>
        <source>Agreement says how alike the raters are, not who is right.</source>
        <translation>L’accord dit à quel point les évaluateurs se ressemblent, pas qui a raison.</translation>
    </message>
    <message>
        <source>Measure how far raters agree on a question.</source>
        <translation>Mesurer l’accord des évaluateurs sur une question.</translation>
    </message>
    <message>
        <source>A question, or one class of it as categories.sts. Required.</source>
        <translation>Une question, ou une de ses classes, comme categories.sts. Obligatoire.</translation>
    </message>
    <message>
        <source>Two or more teachers, models, curators or “final”, separated by commas. Required.</source>
        <translation>Au moins deux enseignants, modèles, réviseurs ou «&#xa0;final&#xa0;», séparés par des virgules. Obligatoire.</translation>
    </message>
    <message>
        <source>“%1” needs a class. To clear it, use --unset.</source>
        <translation>«&#xa0;%1&#xa0;» demande une classe. Pour l’effacer, utilisez --unset.</translation>
    </message>
    <message>
        <source>Confidence is low, medium or high, not “%1”.</source>
        <translation>La confiance vaut low, medium ou high, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Answer a question: genre=methods, categories=sts,open_science, or categories= for none.</source>
        <translation>Répondre à une question&#xa0;: genre=methods, categories=sts,open_science, ou categories= pour aucune.</translation>
    </message>
    <message>
        <source>Clear the answer to a question.</source>
        <translation>Effacer la réponse à une question.</translation>
    </message>
    <message>
        <source>low, medium or high.</source>
        <translation>low, medium ou high.</translation>
    </message>
    <message>
        <source>A note of at most %1 characters.</source>
        <translation>Une note d’au plus %1 caractères.</translation>
    </message>
    <message>
        <source>Record that the curator had seen the predictions.</source>
        <translation>Consigner que le réviseur avait vu les prédictions.</translation>
    </message>
    <message>
        <source>--set takes QUESTION=CLASS, not “%1”.</source>
        <translation>--set prend QUESTION=CLASSE, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no record with the id “%2”.</source>
        <translation>%1 n’a aucune notice dont l’identifiant est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“tiebreak-cli save” writes that into the source.</source>
        <translation>«&#xa0;tiebreak-cli save&#xa0;» l’écrit dans la source.</translation>
    </message>
    <message>
        <source>The cache in %1 holds %2, of at most %3.</source>
        <translation>Le cache, dans %1, occupe %2 sur %3 au plus.</translation>
    </message>
    <message>
        <source>Show or clear the cache that makes large sources reopen quickly.</source>
        <translation>Afficher ou vider le cache qui accélère la réouverture des grandes sources.</translation>
    </message>
    <message>
        <source>Delete it. It holds no labels.</source>
        <translation>Le supprimer. Il ne contient aucune étiquette.</translation>
    </message>
    <message>
        <source>Print even a guess that the records leave open, to correct by hand.</source>
        <translation>Afficher même une grille que les notices laissent incertaine, à corriger à la main.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more problem(s); “tiebreak-cli info” lists them.</source>
        <translation>
            <numerusform>%Ln autre problème&#xa0;; «&#xa0;tiebreak-cli info&#xa0;» en donne la liste.</numerusform>
            <numerusform>%Ln autres problèmes&#xa0;; «&#xa0;tiebreak-cli info&#xa0;» en donne la liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>A backup made for %1 holds work that is not here. “tiebreak-cli restore” brings it back.</source>
        <translation>Une sauvegarde faite pour %1 contient du travail qui manque ici. «&#xa0;tiebreak-cli restore&#xa0;» le rétablit.</translation>
    </message>
    <message>
        <source>The option --%1 is required.</source>
        <translation>L’option --%1 est obligatoire.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not “%2”.</source>
        <translation>--%1 prend un nombre entier, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>The source’s folder is read-only, so labels are kept in %1.</source>
        <translation>Le dossier de la source est en lecture seule&#xa0;; les étiquettes sont donc conservées dans %1.</translation>
    </message>
    <message>
        <source>Records were skipped, and --strict was given.</source>
        <translation>Des notices ont été ignorées, et --strict était donné.</translation>
    </message>
    <message>
        <source>Only the records that match this query.</source>
        <translation>Seulement les notices qui répondent à cette requête.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Écriture</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln synthetic record(s) to %1.</source>
        <translation>
            <numerusform>%Ln notice synthétique écrite dans %1.</numerusform>
            <numerusform>%Ln notices synthétiques écrites dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write synthetic records in MétaCan’s format.</source>
        <translation>Écrire des notices synthétiques au format de MétaCan.</translation>
    </message>
    <message>
        <source>How many. By default, %1.</source>
        <translation>Combien. Par défaut, %1.</translation>
    </message>
    <message>
        <source>The same seed gives the same records.</source>
        <translation>La même graine donne les mêmes notices.</translation>
    </message>
    <message>
        <source>Leave the abstracts out, as MétaCan’s own files do.</source>
        <translation>Omettre les résumés, comme les fichiers de MétaCan.</translation>
    </message>
    <message>
        <source>--threshold takes a number from 0 to 1.</source>
        <translation>--threshold prend un nombre de 0 à 1.</translation>
    </message>
    <message>
        <source>--threshold needs a class that the teachers score.</source>
        <translation>--threshold demande une classe à laquelle les enseignants donnent un score.</translation>
    </message>
    <message>
        <source>Drawn records with a final answer: %1. Without: %2.</source>
        <translation>Notices tirées ayant une réponse finale&#xa0;: %1. Sans&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Estimate prevalence and the teachers’ accuracy from a sample’s final answers.</source>
        <translation>Estimer la prévalence et l’exactitude des enseignants d’après les réponses finales d’un échantillon.</translation>
    </message>
    <message>
        <source>The sample’s name. Required.</source>
        <translation>Le nom de l’échantillon. Obligatoire.</translation>
    </message>
    <message>
        <source>A flag, or one class as categories.sts. Required.</source>
        <translation>Une question par oui ou non, ou une classe, comme categories.sts. Obligatoire.</translation>
    </message>
    <message>
        <source>Also for each of this field’s commonest values.</source>
        <translation>Aussi pour chacune des valeurs les plus fréquentes de ce champ.</translation>
    </message>
    <message>
        <source>As if each teacher said yes from this score up.</source>
        <translation>Comme si chaque enseignant disait oui à partir de ce score.</translation>
    </message>
    <message>
        <source>Give --format as one of: %1.</source>
        <translation>Donnez pour --format l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>--split takes three whole numbers, such as 80,10,10.</source>
        <translation>--split prend trois nombres entiers, comme 80,10,10.</translation>
    </message>
    <message>
        <source>A blind pack is in its sample’s order, or else shuffled, so it takes no --sort.</source>
        <translation>Un lot à l’aveugle suit l’ordre de son échantillon, ou il est mélangé&#xa0;; il ne prend donc pas --sort.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportation</translation>
    </message>
    <message>
        <source>Write a subset of the records, with their labels, to a new file.</source>
        <translation>Écrire une partie des notices, avec leurs étiquettes, dans un nouveau fichier.</translation>
    </message>
    <message>
        <source>The file to write. Required.</source>
        <translation>Le fichier à écrire. Obligatoire.</translation>
    </message>
    <message>
        <source>Sort by this field.</source>
        <translation>Trier selon ce champ.</translation>
    </message>
    <message>
        <source>Sort from high to low.</source>
        <translation>Trier en ordre décroissant.</translation>
    </message>
    <message>
        <source>One of %1. By default it follows the file’s extension.</source>
        <translation>Au choix&#xa0;: %1. Par défaut, selon l’extension du fichier.</translation>
    </message>
    <message>
        <source>Deal the labeled records into training, validation and test files, as in 80,10,10.</source>
        <translation>Répartir les notices étiquetées en fichiers d’entraînement, de validation et de test, comme dans 80,10,10.</translation>
    </message>
    <message>
        <source>Balance the splits by this question. By default, the first.</source>
        <translation>Équilibrer les partitions selon cette question. Par défaut, la première.</translation>
    </message>
    <message>
        <source>The same seed gives the same splits.</source>
        <translation>La même graine donne les mêmes partitions.</translation>
    </message>
    <message>
        <source>Also write FILE.card.md, which describes the export.</source>
        <translation>Écrire aussi FILE.card.md, qui décrit l’exportation.</translation>
    </message>
    <message>
        <source>Leave out everything of any machine or rater, and write FILE.codebook.json beside it.</source>
        <translation>Omettre tout ce qui vient d’une machine ou d’un évaluateur, et écrire FILE.codebook.json à côté.</translation>
    </message>
    <message>
        <source>A screening flow needs a question that is answered by yes or no.</source>
        <translation>Un flux de sélection demande une question par oui ou non.</translation>
    </message>
    <message>
        <source>The yes-or-no question that decides inclusion.</source>
        <translation>La question par oui ou non qui décide de l’inclusion.</translation>
    </message>
    <message>
        <source>Give --rater NAME, and --model if it is a model.</source>
        <translation>Donnez --rater NOM, et --model s’il s’agit d’un modèle.</translation>
    </message>
    <message>
        <source>No record has these ids: %1</source>
        <translation>Aucune notice n’a ces identifiants&#xa0;: %1</translation>
    </message>
    <message>
        <source>To take the file’s version of the labels that differ, give --replace.</source>
        <translation>Pour prendre la version du fichier là où les étiquettes diffèrent, donnez --replace.</translation>
    </message>
    <message>
        <source>This is a preview; nothing was changed.</source>
        <translation>Ceci est un aperçu&#xa0;; rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Merge the labels in a colleague’s records, a review file, or a JSON or CSV table.</source>
        <translation>Fusionner les étiquettes des notices d’un collègue, d’un fichier de révision, ou d’un tableau JSON ou CSV.</translation>
    </message>
    <message>
        <source>Whose labels a table holds. If the file names its raters, take only this one’s.</source>
        <translation>De qui sont les étiquettes d’un tableau. Si le fichier nomme ses évaluateurs, ne prendre que les siennes.</translation>
    </message>
    <message>
        <source>The table’s labels are a model’s.</source>
        <translation>Les étiquettes du tableau sont celles d’un modèle.</translation>
    </message>
    <message>
        <source>Take the file’s label where it differs and neither is known to be later.</source>
        <translation>Prendre l’étiquette du fichier quand elle diffère et qu’on ignore laquelle est la plus récente.</translation>
    </message>
    <message>
        <source>Say what would happen, and change nothing.</source>
        <translation>Dire ce qui se passerait, sans rien modifier.</translation>
    </message>
    <message>
        <source>Take back the latest merge of labels.</source>
        <translation>Annuler la dernière fusion d’étiquettes.</translation>
    </message>
    <message>
        <source>Have a duplicate</source>
        <translation>Ont un doublon</translation>
    </message>
    <message>
        <source>Labeled</source>
        <translation>Étiquetée</translation>
    </message>
    <message>
        <source>Partly labeled</source>
        <translation>Étiquetée en partie</translation>
    </message>
    <message>
        <source>Not yet written back</source>
        <translation>Pas encore écrites dans la source</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Grille de codage</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>Évaluateurs</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Count the records, and list their fields and problems.</source>
        <translation>Compter les notices, et énumérer leurs champs et leurs problèmes.</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Jointure</translation>
    </message>
    <message>
        <source>Add the fields of a second file to the records with the same ids, in a new file.</source>
        <translation>Ajouter les champs d’un second fichier aux notices de même identifiant, dans un nouveau fichier.</translation>
    </message>
    <message>
        <source>The JSON Lines file to write. Required.</source>
        <translation>Le fichier JSON Lines à écrire. Obligatoire.</translation>
    </message>
    <message>
        <source>Give either --remove, or changes with --set, --unset, --confidence or --note.</source>
        <translation>Donnez soit --remove, soit des modifications avec --set, --unset, --confidence ou --note.</translation>
    </message>
    <message>
        <source>Labeled %1 as %2.</source>
        <translation>%1 est étiquetée au nom de %2.</translation>
    </message>
    <message>
        <source>%1 now has no label by %2.</source>
        <translation>%1 n’a plus d’étiquette posée par %2.</translation>
    </message>
    <message>
        <source>Change a curator’s label on one record.</source>
        <translation>Modifier l’étiquette d’un réviseur sur une notice.</translation>
    </message>
    <message>
        <source>Whose label it is. Required.</source>
        <translation>L’auteur de l’étiquette. Obligatoire.</translation>
    </message>
    <message>
        <source>Withdraw the whole label.</source>
        <translation>Retirer toute l’étiquette.</translation>
    </message>
    <message>
        <source>Print records as a table.</source>
        <translation>Afficher des notices en tableau.</translation>
    </message>
    <message>
        <source>Print at most this many.</source>
        <translation>En afficher au plus ce nombre.</translation>
    </message>
    <message>
        <source>The fields to print, separated by commas.</source>
        <translation>Les champs à afficher, séparés par des virgules.</translation>
    </message>
    <message>
        <source>Print only the number of records.</source>
        <translation>N’afficher que le nombre de notices.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Il n’y a pas de commande «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Use this codebook.</source>
        <translation>Utiliser cette grille de codage.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Afficher le résultat en JSON.</translation>
    </message>
    <message>
        <source>en or fr.</source>
        <translation>en ou fr.</translation>
    </message>
    <message>
        <source>Fail if a record has to be skipped.</source>
        <translation>Échouer s’il faut ignorer une notice.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Usage: tiebreak-cli %1 %2 [options]</source>
        <translation>Utilisation&#xa0;: tiebreak-cli %1 %2 [options]</translation>
    </message>
    <message>
        <source>“%1” takes %2. Put quotes around anything that has spaces in it.</source>
        <translation>«&#xa0;%1&#xa0;» prend %2. Mettez entre guillemets ce qui contient des espaces.</translation>
    </message>
    <message>
        <source>--language takes en or fr.</source>
        <translation>--language prend en ou fr.</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Il faut une commande.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Estimating</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Le fichier %1 est écrit.</translation>
    </message>
    <message>
        <source>Only this sample.</source>
        <translation>Seulement cet échantillon.</translation>
    </message>
    <message>
        <source>The flag or question.class to report in full.</source>
        <translation>La question par oui ou non, ou la question.classe, à détailler.</translation>
    </message>
    <message>
        <source>The field whose values make its groups.</source>
        <translation>Le champ dont les valeurs forment ses groupes.</translation>
    </message>
    <message>
        <source>There is no backup yet. The first label makes one.</source>
        <translation>Il n’y a pas encore de sauvegarde. La première étiquette en crée une.</translation>
    </message>
    <message>
        <source>There is no backup %1. --list shows those that there are.</source>
        <translation>Il n’y a pas de sauvegarde %1. --list montre celles qui existent.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %Ln label(s).</source>
        <translation>
            <numerusform>%Ln étiquette rétablie.</numerusform>
            <numerusform>%Ln étiquettes rétablies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored the work on %Ln record(s).</source>
        <translation>
            <numerusform>Le travail sur %Ln notice est rétabli.</numerusform>
            <numerusform>Le travail sur %Ln notices est rétabli.</numerusform>
        </translation>
    </message>
    <message>
        <source>No backup holds work that this source lacks.</source>
        <translation>Aucune sauvegarde ne contient de travail qui manque à cette source.</translation>
    </message>
    <message>
        <source>Bring back labels from the backup, after a move or a lost review file.</source>
        <translation>Rétablir les étiquettes de la sauvegarde, après un déplacement ou la perte du fichier de révision.</translation>
    </message>
    <message>
        <source>List the earlier backups.</source>
        <translation>Énumérer les sauvegardes antérieures.</translation>
    </message>
    <message>
        <source>Make the labels of this earlier backup current again.</source>
        <translation>Remettre en vigueur les étiquettes de cette sauvegarde antérieure.</translation>
    </message>
    <message>
        <source>--draw takes a stratum’s name and a number, as in rest=100, not “%1”.</source>
        <translation>--draw prend le nom d’une strate et un nombre, comme rest=100, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--stratum takes NAME=QUERY, not “%1”.</source>
        <translation>--stratum prend NOM=REQUÊTE, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--allocation is proportional, equal or neyman.</source>
        <translation>--allocation vaut proportional, equal ou neyman.</translation>
    </message>
    <message>
        <source>--draw takes the place of --size and --allocation.</source>
        <translation>--draw remplace --size et --allocation.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>The stratum “%1” is empty.</source>
        <translation>La strate «&#xa0;%1&#xa0;» est vide.</translation>
    </message>
    <message>
        <source>Either draw a sample, or adopt one with --from, or give --remove.</source>
        <translation>Tirez un échantillon, ou reprenez-en un avec --from, ou donnez --remove.</translation>
    </message>
    <message>
        <source>Removed the sample “%1”. Its labels stay.</source>
        <translation>L’échantillon «&#xa0;%1&#xa0;» est supprimé. Ses étiquettes restent.</translation>
    </message>
    <message>
        <source>Draw or adopt a stratified sample, or show where one stands.</source>
        <translation>Tirer ou reprendre un échantillon stratifié, ou montrer où il en est.</translation>
    </message>
    <message>
        <source>Draw this many records.</source>
        <translation>Tirer ce nombre de notices.</translation>
    </message>
    <message>
        <source>The same seed gives the same sample. Required for a draw.</source>
        <translation>La même graine donne le même échantillon. Obligatoire pour un tirage.</translation>
    </message>
    <message>
        <source>A stratum. The first that matches wins, and other records are in “rest”.</source>
        <translation>Une strate. La première qui correspond l’emporte, et les autres notices sont dans «&#xa0;rest&#xa0;».</translation>
    </message>
    <message>
        <source>The flag or question.class of most interest. Without --stratum, strata are made for it.</source>
        <translation>La question par oui ou non, ou la question.classe, qui importe le plus. Sans --stratum, des strates sont faites pour elle.</translation>
    </message>
    <message>
        <source>proportional (the default), equal, or neyman, which needs --question.</source>
        <translation>proportional (par défaut), equal, ou neyman, qui demande --question.</translation>
    </message>
    <message>
        <source>The least to draw from each stratum. By default, 2.</source>
        <translation>Le minimum à tirer de chaque strate. Par défaut, 2.</translation>
    </message>
    <message>
        <source>Allocate by hand; give it once for each stratum.</source>
        <translation>Répartir à la main&#xa0;; à donner une fois par strate.</translation>
    </message>
    <message>
        <source>How many coders must agree for an answer to be final. By default, 1.</source>
        <translation>Combien de codeurs doivent s’accorder pour qu’une réponse soit finale. Par défaut, 1.</translation>
    </message>
    <message>
        <source>Adopt the sample in a table of id, stratum and stratum_size.</source>
        <translation>Reprendre l’échantillon d’un tableau de colonnes id, stratum et stratum_size.</translation>
    </message>
    <message>
        <source>Write the sample as CSV, with its weights and labels.</source>
        <translation>Écrire l’échantillon en CSV, avec ses poids et ses étiquettes.</translation>
    </message>
    <message>
        <source>Forget the sample, and keep its labels.</source>
        <translation>Oublier l’échantillon, et garder ses étiquettes.</translation>
    </message>
    <message>
        <source>Only JSON files are changed, so the other labels stay in the review file. “tiebreak-cli export SOURCE -o FILE.jsonl” writes a copy with them.</source>
        <translation>Seuls les fichiers JSON sont modifiés&#xa0;; les autres étiquettes restent dans le fichier de révision. «&#xa0;tiebreak-cli export SOURCE -o FICHIER.jsonl&#xa0;» écrit une copie qui les contient.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote the labels of %Ln record(s).</source>
        <translation>
            <numerusform>Les étiquettes de %Ln notice sont écrites.</numerusform>
            <numerusform>Les étiquettes de %Ln notices sont écrites.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the labels into the source, as direct_labels.</source>
        <translation>Écrire les étiquettes dans la source, sous direct_labels.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>La sortie n’a pas pu être écrite.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>The blind codebook</source>
        <translation>La grille de codage à l’aveugle</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Abstract</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>Auteurs</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Revue</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>doit être une liste</translation>
    </message>
    <message>
        <source>has more than the limit of %1 entries</source>
        <translation>dépasse la limite de %1 entrées</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>doit être du texte</translation>
    </message>
    <message>
        <source>must be a number from 0 to 1</source>
        <translation>doit être un nombre de 0 à 1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>must list at least one class</source>
        <translation>doit énumérer au moins une classe</translation>
    </message>
    <message>
        <source>must name a class of “%1”</source>
        <translation>doit nommer une classe de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>must be single, multi or flag</source>
        <translation>doit valoir single, multi ou flag</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>must name a teacher</source>
        <translation>doit nommer un enseignant</translation>
    </message>
    <message>
        <source>must name an earlier question</source>
        <translation>doit nommer une question précédente</translation>
    </message>
    <message>
        <source>must name a question</source>
        <translation>doit nommer une question</translation>
    </message>
    <message>
        <source>must be a regular expression</source>
        <translation>doit être une expression régulière</translation>
    </message>
    <message>
        <source>holds answers or scores, which a blind coder may not see</source>
        <translation>contient des réponses ou des scores, qu’un codeur à l’aveugle ne doit pas voir</translation>
    </message>
    <message>
        <source>names a newer format than this Tiebreak reads; update Tiebreak</source>
        <translation>indique un format trop récent pour ce Tiebreak&#xa0;; mettez Tiebreak à jour</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>doit valoir %1</translation>
    </message>
    <message>
        <source>must list at least one question</source>
        <translation>doit énumérer au moins une question</translation>
    </message>
    <message>
        <source>%1, line %2: the codebook cannot be read: %3.</source>
        <translation>%1, ligne %2&#xa0;: la grille de codage est illisible&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1: in the codebook, %2.</source>
        <translation>%1&#xa0;: dans la grille de codage, %2.</translation>
    </message>
    <message>
        <source>%1 says “%2” where %3 says “%4”</source>
        <translation>%1 dit «&#xa0;%2&#xa0;» là où %3 dit «&#xa0;%4&#xa0;»</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>Comparées</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1 seul</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Recoupement</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Unopposed</source>
        <translation>Sans opposition</translation>
    </message>
    <message>
        <source>one abstains</source>
        <translation>l’un s’abstient</translation>
    </message>
    <message>
        <source>Of the records that either chose it for, the share that both did.</source>
        <translation>Parmi les notices pour lesquelles l’un ou l’autre l’a choisie, la part où les deux l’ont fait.</translation>
    </message>
    <message>
        <source>%1 says “%2” where %3 does not</source>
        <translation>%1 dit «&#xa0;%2&#xa0;» là où %3 ne le dit pas</translation>
    </message>
    <message>
        <source>No record here has an answer from both.</source>
        <translation>Aucune notice n’a ici de réponse des deux.</translation>
    </message>
    <message>
        <source>They never differ.</source>
        <translation>Ils ne divergent jamais.</translation>
    </message>
    <message>
        <source>They never differ, and only ever chose one class.</source>
        <translation>Ils ne divergent jamais, et n’ont choisi qu’une classe.</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %Ln record(s).</source>
        <translation>
            <numerusform>%1, pour %Ln notice.</numerusform>
            <numerusform>%1, pour %Ln notices.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (rows), %2 (columns)</source>
        <translation>%1 (lignes), %2 (colonnes)</translation>
    </message>
    <message>
        <source>Answers differ</source>
        <translation>Réponses divergentes</translation>
    </message>
    <message>
        <source>Largest confusion</source>
        <translation>Principale confusion</translation>
    </message>
    <message>
        <source>Only %1 says %2</source>
        <translation>Seul %1 dit %2</translation>
    </message>
    <message>
        <source>%1: %2 ≠ %3: %4</source>
        <translation>%1&#xa0;: %2 ≠ %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>Differ</source>
        <translation>Divergent</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>IC 95 %&#xa0;: de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>Kind of split</source>
        <translation>Type de divergence</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>With neither</source>
        <translation>Avec aucun</translation>
    </message>
    <message>
        <source>All splits</source>
        <translation>Toutes les divergences</translation>
    </message>
    <message>
        <source>Here the gap is %1, on %2.</source>
        <translation>Ici l’écart est de %1, sur %2.</translation>
    </message>
    <message>
        <source>This record lacks the scores to compare.</source>
        <translation>Cette notice n’a pas de scores à comparer.</translation>
    </message>
    <message>
        <source>Here they do not differ.</source>
        <translation>Ici ils ne divergent pas.</translation>
    </message>
    <message>
        <source>Here they differ on %1.</source>
        <translation>Ici ils divergent sur %1.</translation>
    </message>
    <message>
        <source>Here %1 scores %2 on %3, against %4.</source>
        <translation>Ici %1 donne %2 à %3, contre %4.</translation>
    </message>
    <message>
        <source>No threshold applies to this record.</source>
        <translation>Aucun seuil ne s’applique à cette notice.</translation>
    </message>
    <message>
        <source>Here %1 answers %2 (%3), and scores %4 at %5.</source>
        <translation>Ici %1 répond %2 (%3), et donne à %4 le score %5.</translation>
    </message>
    <message>
        <source>Here no answer lies below its peak.</source>
        <translation>Ici aucune réponse n’est sous son maximum.</translation>
    </message>
    <message>
        <source>Largest gap</source>
        <translation>Plus grand écart</translation>
    </message>
    <message>
        <source>The teachers’ scores furthest apart come first.</source>
        <translation>Les scores les plus éloignés entre enseignants viennent d’abord.</translation>
    </message>
    <message>
        <source>Teachers split</source>
        <translation>Enseignants divisés</translation>
    </message>
    <message>
        <source>Only where the teachers’ answers differ, most questions first.</source>
        <translation>Seulement là où les réponses des enseignants divergent, par nombre de questions.</translation>
    </message>
    <message>
        <source>Nearest a threshold</source>
        <translation>Près d’un seuil</translation>
    </message>
    <message>
        <source>Scores that nearly went the other way come first.</source>
        <translation>Les scores qui ont failli basculer viennent d’abord.</translation>
    </message>
    <message>
        <source>Answer far from its peak</source>
        <translation>Loin de son maximum</translation>
    </message>
    <message>
        <source>Answers that their own scores contradict come first.</source>
        <translation>Les réponses que leurs propres scores contredisent viennent d’abord.</translation>
    </message>
    <message>
        <source>Random order</source>
        <translation>Ordre aléatoire</translation>
    </message>
    <message>
        <source>Shuffled with seed %1, the same on every machine.</source>
        <translation>Mélangé avec la graine %1, de même sur toute machine.</translation>
    </message>
    <message>
        <source>Chance alone put this record here.</source>
        <translation>Seul le hasard a placé cette notice ici.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln record(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %Ln notice</numerusform>
            <numerusform>%1&#xa0;: %Ln notices</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, de</translation>
    </message>
    <message>
        <source>%1, to</source>
        <translation>%1, à</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>Il n’y a pas de colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A blind pack holds records alone: no label file, split or data card.</source>
        <translation>Un lot à l’aveugle ne contient que des notices&#xa0;: ni fichier d’étiquettes, ni partition, ni fiche de données.</translation>
    </message>
    <message>
        <source>Someone has labeled %1 already. Choose another name for the pack.</source>
        <translation>Quelqu’un a déjà étiqueté %1. Choisissez un autre nom pour le lot.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>One row a record, for Excel, R or pandas: named scores, final answers and each rater’s answers.</source>
        <translation>Une ligne par notice, pour Excel, R ou pandas&#xa0;: scores nommés, réponses finales et réponses de chaque évaluateur.</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>The records as they are in the source, one a line, with their current labels.</source>
        <translation>Les notices telles qu’elles sont dans la source, une par ligne, avec leurs étiquettes actuelles.</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The records as they are in the source, in one list, with their current labels.</source>
        <translation>Les notices telles qu’elles sont dans la source, en une liste, avec leurs étiquettes actuelles.</translation>
    </message>
    <message>
        <source>RIS</source>
        <translation>RIS</translation>
    </message>
    <message>
        <source>References for Zotero or EndNote, with each final answer as a keyword.</source>
        <translation>Des références pour Zotero ou EndNote, avec chaque réponse finale en mot-clé.</translation>
    </message>
    <message>
        <source>Label file</source>
        <translation>Fichier d’étiquettes</translation>
    </message>
    <message>
        <source>Only ids and answers, as MétaCan’s pipeline reads them. Incomplete labels are left out.</source>
        <translation>Seulement les identifiants et les réponses, comme les lit la chaîne de MétaCan. Les étiquettes incomplètes sont omises.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln record(s) to %1.</source>
        <translation>
            <numerusform>%Ln notice exportée vers %1.</numerusform>
            <numerusform>%Ln notices exportées vers %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln incomplete label(s).</source>
        <translation>
            <numerusform>%Ln étiquette incomplète omise.</numerusform>
            <numerusform>%Ln étiquettes incomplètes omises.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the source itself, which an export never overwrites. Choose another name.</source>
        <translation>%1 est la source elle-même, qu’une exportation n’écrase jamais. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 is the name of a review file or a codebook. Choose another name.</source>
        <translation>%1 est le nom d’un fichier de révision ou d’une grille de codage. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A file in %1 would be read as more records of the source. Choose another folder.</source>
        <translation>Un fichier placé dans %1 serait lu comme faisant partie de la source. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>%1 is a folder. Give the export a file name.</source>
        <translation>%1 est un dossier. Donnez un nom de fichier à l’exportation.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) matched; %L1 did not, and %L2 of the second file went unused.</source>
        <translation>
            <numerusform>%Ln notice appariée&#xa0;; sans correspondance&#xa0;: %L1&#xa0;; inutilisées dans le second fichier&#xa0;: %L2.</numerusform>
            <numerusform>%Ln notices appariées&#xa0;; sans correspondance&#xa0;: %L1&#xa0;; inutilisées dans le second fichier&#xa0;: %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A join writes JSON Lines, so name the file .jsonl. It can then be exported in any format.</source>
        <translation>Une jointure écrit du JSON Lines&#xa0;: nommez le fichier .jsonl. Il pourra ensuite être exporté dans tout format.</translation>
    </message>
    <message>
        <source>No id of %1 is in %2. They begin with %3 and with %4.</source>
        <translation>Aucun identifiant de %1 n’est dans %2. Ils commencent par %3 et par %4.</translation>
    </message>
    <message>
        <source>A label file holds direct labels, and the answers of %1 are none.</source>
        <translation>Un fichier d’étiquettes contient des étiquettes directes, ce que ne sont pas les réponses de %1.</translation>
    </message>
    <message>
        <source>The compressed data is damaged or cut short, so the rest of the file is missing.</source>
        <translation>Les données compressées sont endommagées ou tronquées&#xa0;; la suite du fichier manque.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is past the limit. If it is sound, unpack it yourself first.</source>
        <translation>Décompressé, il fait plus de %1 fois sa taille, ce qui dépasse la limite. S’il est sain, décompressez-le d’abord vous-même.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This is a PDF document.</source>
        <translation>Ceci est un document PDF.</translation>
    </message>
    <message>
        <source>This is a database. If it is a review file, open the records beside it instead.</source>
        <translation>Ceci est une base de données. Si c’est un fichier de révision, ouvrez plutôt les notices qui sont à côté.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Ceci n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>This seems to be a web page or an XML file.</source>
        <translation>Ceci semble être une page web ou un fichier XML.</translation>
    </message>
    <message>
        <source>This seems to be plain text.</source>
        <translation>Ceci semble être du texte brut.</translation>
    </message>
    <message>
        <source>The table names a delimiter that is not supported. Save it with commas, semicolons or tabs.</source>
        <translation>Le tableau indique un séparateur qui n’est pas pris en charge. Enregistrez-le avec des virgules, des points-virgules ou des tabulations.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 columns.</source>
        <translation>Le tableau dépasse la limite de %1 colonnes.</translation>
    </message>
    <message>
        <source>The download was truncated: the query matched more records than these.</source>
        <translation>Le téléchargement a été tronqué&#xa0;: la requête donnait plus de notices que celles-ci.</translation>
    </message>
    <message>
        <source>A quotation mark is out of place, and was read as text. Check this record.</source>
        <translation>Un guillemet mal placé a été lu comme du texte. Vérifiez cette notice.</translation>
    </message>
    <message>
        <source>The row has %1 cells under %2 headings. Check this record.</source>
        <translation>La ligne a %1 cellules sous %2 en-têtes. Vérifiez cette notice.</translation>
    </message>
    <message>
        <source>The table has headings, but no rows.</source>
        <translation>Le tableau a des en-têtes, mais aucune ligne.</translation>
    </message>
    <message>
        <source>Line %1 is longer than the limit of %2 MiB.</source>
        <translation>La ligne %1 dépasse la limite de %2 Mio.</translation>
    </message>
    <message>
        <source>The record at line %1 is larger than the limit of %2 MiB.</source>
        <translation>La notice de la ligne %1 dépasse la limite de %2 Mio.</translation>
    </message>
    <message>
        <source>Any of %1 could be the id.</source>
        <translation>L’identifiant pourrait être l’un de ces champs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” seems to hold the scores of other teachers, and is left out.</source>
        <translation>«&#xa0;%1&#xa0;» semble contenir les scores d’autres enseignants, et est laissé de côté.</translation>
    </message>
    <message>
        <source>“%1” holds numbers from 0 to 1, but nothing says that they are predictions.</source>
        <translation>«&#xa0;%1&#xa0;» contient des nombres de 0 à 1, mais rien ne dit que ce sont des prédictions.</translation>
    </message>
    <message>
        <source>The teachers may be %1, or those may be the questions.</source>
        <translation>Les enseignants sont peut-être %1, à moins que ce ne soient les questions.</translation>
    </message>
    <message>
        <source>“%1” is left out, as its values are not all from 0 to 1.</source>
        <translation>«&#xa0;%1&#xa0;» est laissé de côté, car ses valeurs ne sont pas toutes entre 0 et 1.</translation>
    </message>
    <message>
        <source>“%1” holds %2 scores, and nothing names their classes. Give the names, in that order.</source>
        <translation>«&#xa0;%1&#xa0;» contient %2 scores, dont rien ne nomme les classes. Donnez leurs noms, dans cet ordre.</translation>
    </message>
    <message>
        <source>%1 has no codebook, and its records leave the guess open:
%2
Open it in the window to settle that, or correct the output of “tiebreak-cli codebook --draft” and give it as --codebook.</source>
        <translation>%1 n’a pas de grille de codage, et ses notices laissent des doutes&#xa0;:
%2
Ouvrez-le dans la fenêtre pour les lever, ou corrigez la sortie de «&#xa0;tiebreak-cli codebook --draft&#xa0;» et donnez-la à --codebook.</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1 levels</source>
        <translation>son imbrication dépasse la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>it is cut off before its end</source>
        <translation>le texte s’arrête avant sa fin</translation>
    </message>
    <message>
        <source>it is not valid JSON near “%1”</source>
        <translation>ce n’est pas du JSON valide près de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>it holds a number that is too large</source>
        <translation>un nombre y est trop grand</translation>
    </message>
    <message>
        <source>it is not valid JSON</source>
        <translation>ce n’est pas du JSON valide</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Basse</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moy.</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Haute</translation>
    </message>
    <message>
        <source>“%1” cannot be combined with another class.</source>
        <translation>«&#xa0;%1&#xa0;» ne se combine avec aucune autre classe.</translation>
    </message>
    <message>
        <source>“%1” is only answered with “%2”.</source>
        <translation>On ne répond à «&#xa0;%1&#xa0;» qu’avec «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A note can have at most %1 characters.</source>
        <translation>Une note peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>There is no sample “%1”.</source>
        <translation>Il n’y a pas d’échantillon «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 (model)</source>
        <translation>%1 (modèle)</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Réponse finale</translation>
    </message>
    <message>
        <source>There is no rater “%1”.</source>
        <translation>Il n’y a pas d’évaluateur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A curator needs a name.</source>
        <translation>Un réviseur doit avoir un nom.</translation>
    </message>
    <message>
        <source>A curator’s name can have at most %1 characters.</source>
        <translation>Le nom d’un réviseur peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>A curator’s name cannot contain : @ , &quot; * or \.</source>
        <translation>Le nom d’un réviseur ne peut pas contenir&#xa0;: @ , &quot; * ni \.</translation>
    </message>
    <message>
        <source>The record is empty.</source>
        <translation>La notice est vide.</translation>
    </message>
    <message>
        <source>“direct_labels” is not a list. Make it one, or remove it, and save again.</source>
        <translation>«&#xa0;direct_labels&#xa0;» n’est pas une liste. Faites-en une, ou supprimez ce champ, puis enregistrez de nouveau.</translation>
    </message>
    <message>
        <source>The answer to “%1” is not in the codebook.</source>
        <translation>La réponse à «&#xa0;%1&#xa0;» n’est pas dans la grille de codage.</translation>
    </message>
    <message>
        <source>It answers none of this codebook’s questions.</source>
        <translation>Elle ne répond à aucune question de cette grille de codage.</translation>
    </message>
    <message>
        <source>%1 holds no labels. Records carry them in “direct_labels” or in the review file beside them; a table needs an id and a column named after a question, such as “%2”.</source>
        <translation>%1 ne contient aucune étiquette. Des notices les portent dans «&#xa0;direct_labels&#xa0;» ou dans le fichier de révision voisin&#xa0;; un tableau demande un id et une colonne au nom d’une question, comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 names its raters, and “%2” is not among them.</source>
        <translation>%1 nomme ses évaluateurs, et «&#xa0;%2&#xa0;» n’en fait pas partie.</translation>
    </message>
    <message>
        <source>The row names no rater.</source>
        <translation>La ligne ne nomme aucun évaluateur.</translation>
    </message>
    <message>
        <source>%1 has no column “id”.</source>
        <translation>%1 n’a pas de colonne «&#xa0;id&#xa0;».</translation>
    </message>
    <message>
        <source>%1 does not say whose labels it holds.</source>
        <translation>%1 ne dit pas de qui sont ses étiquettes.</translation>
    </message>
    <message>
        <source>It has no id.</source>
        <translation>Elle n’a pas d’identifiant.</translation>
    </message>
    <message>
        <source>The record with this id is another work here.</source>
        <translation>Ici, la notice qui a cet identifiant est un autre travail.</translation>
    </message>
    <message>
        <source>It differs from the label here, and neither is known to be later.</source>
        <translation>Elle diffère de l’étiquette d’ici, et on ignore laquelle est la plus récente.</translation>
    </message>
    <message>
        <source>%1, by %2: %3</source>
        <translation>%1, par %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The file has another label of this rater for this record, further up.</source>
        <translation>Le fichier a plus haut une autre étiquette de cet évaluateur pour cette notice.</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>Évaluateur</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouvelles</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Mises à jour</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>Déjà là</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Anciennes</translation>
    </message>
    <message>
        <source>Differing</source>
        <translation>Différentes</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Adjudicator</source>
        <translation>Arbitre</translation>
    </message>
    <message numerus="yes">
        <source>Took back %Ln label(s).</source>
        <translation>
            <numerusform>%Ln étiquette retirée.</numerusform>
            <numerusform>%Ln étiquettes retirées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln label(s) that changed after the merge.</source>
        <translation>
            <numerusform>%Ln étiquette modifiée depuis la fusion est gardée.</numerusform>
            <numerusform>%Ln étiquettes modifiées depuis la fusion sont gardées.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no merge to undo.</source>
        <translation>Il n’y a aucune fusion à annuler.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %L2 rows.</source>
        <translation>%1 dépasse la limite de %L2 lignes.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Échantillons</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>illisible</translation>
    </message>
    <message>
        <source>A demo has from 1 to %L1 records.</source>
        <translation>Une démo compte de 1 à %L1 notices.</translation>
    </message>
    <message>
        <source>%1 says “%2”</source>
        <translation>%1 dit «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Both say “%1”.</source>
        <translation>Les deux disent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>All say “%1”.</source>
        <translation>Tous disent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1. That is no disagreement: each decides only some classes.</source>
        <translation>%1. Ce n’est pas un désaccord&#xa0;: chacun ne tranche que certaines classes.</translation>
    </message>
    <message>
        <source>No teacher answers this for this record.</source>
        <translation>Aucun enseignant n’y répond pour cette notice.</translation>
    </message>
    <message>
        <source>Only scores differ: those of %1 peak at %2.</source>
        <translation>Seuls les scores divergent&#xa0;: ceux de %1 culminent à %2.</translation>
    </message>
    <message>
        <source>Only their scores differ, by %1.</source>
        <translation>Seuls leurs scores divergent, de %1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Your decision</source>
        <translation>Votre décision</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>A field is not empty</source>
        <translation>Un champ n’est pas vide</translation>
    </message>
    <message>
        <source>Has a duplicate</source>
        <translation>A un doublon</translation>
    </message>
    <message>
        <source>by undo</source>
        <translation>par annulation</translation>
    </message>
    <message>
        <source>by redo</source>
        <translation>par rétablissement</translation>
    </message>
    <message>
        <source>in bulk</source>
        <translation>en lot</translation>
    </message>
    <message>
        <source>merged from a file</source>
        <translation>fusionnée depuis un fichier</translation>
    </message>
    <message>
        <source>found in the source</source>
        <translation>trouvée dans la source</translation>
    </message>
    <message>
        <source>chosen from two versions</source>
        <translation>choisie entre deux versions</translation>
    </message>
    <message>
        <source>%1 (taken: %2)</source>
        <translation>%1 (reprise&#xa0;: %2)</translation>
    </message>
    <message>
        <source>label removed</source>
        <translation>étiquette retirée</translation>
    </message>
    <message>
        <source>adjudicated</source>
        <translation>arbitrée</translation>
    </message>
    <message>
        <source>marked as unresolved</source>
        <translation>marquée comme non résolue</translation>
    </message>
    <message>
        <source>a model’s label</source>
        <translation>étiquette d’un modèle</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1, révision %2</translation>
    </message>
    <message>
        <source>This work has no abstract.</source>
        <translation>Ce travail n’a pas de résumé.</translation>
    </message>
    <message>
        <source>The abstract is not in this file.</source>
        <translation>Le résumé n’est pas dans ce fichier.</translation>
    </message>
    <message>
        <source>Other labels</source>
        <translation>Autres étiquettes</translation>
    </message>
    <message>
        <source>(No title)</source>
        <translation>(Sans titre)</translation>
    </message>
    <message>
        <source>Id %1</source>
        <translation>Id. %1</translation>
    </message>
    <message>
        <source>%1: not answered</source>
        <translation>%1&#xa0;: sans réponse</translation>
    </message>
    <message>
        <source>Confidence: %1</source>
        <translation>Confiance&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>There is no record to take a share of.</source>
        <translation>Il n’y a aucune notice dont prendre une part.</translation>
    </message>
    <message>
        <source>%1: from</source>
        <translation>%1&#xa0;: de</translation>
    </message>
    <message>
        <source>%1: to</source>
        <translation>%1&#xa0;: à</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Questions oui/non</translation>
    </message>
    <message>
        <source>%1 (top %2 of %3)</source>
        <translation>%1 (%2 sur %3)</translation>
    </message>
    <message>
        <source>Score of %1</source>
        <translation>Score de %1</translation>
    </message>
    <message>
        <source>Answer of %1</source>
        <translation>Réponse de %1</translation>
    </message>
    <message>
        <source>No reason given</source>
        <translation>Sans motif</translation>
    </message>
    <message>
        <source>Identified</source>
        <translation>Repérées</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Doublons</translation>
    </message>
    <message>
        <source>Awaiting a decision</source>
        <translation>En attente d’une décision</translation>
    </message>
    <message>
        <source>Awaiting: copies were decided differently</source>
        <translation>En attente&#xa0;: décisions différentes entre doublons</translation>
    </message>
    <message>
        <source>Screened</source>
        <translation>Examinées</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Exclues</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>Exclues&#xa0;: %1</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>Incluses</translation>
    </message>
    <message>
        <source>A field names one rater, as in “%1@final”.</source>
        <translation>Un champ nomme un seul réviseur, comme dans «&#xa0;%1@final&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” needs to say whose answer, as in “%1@%2”.</source>
        <translation>«&#xa0;%1&#xa0;» doit dire de qui est la réponse, comme dans «&#xa0;%1@%2&#xa0;».</translation>
    </message>
    <message>
        <source>There is no field “%1”.</source>
        <translation>Il n’y a pas de champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no field “%1” that a blind coder may see.</source>
        <translation>Il n’y a pas de champ «&#xa0;%1&#xa0;» qu’un codeur à l’aveugle puisse voir.</translation>
    </message>
    <message>
        <source>There is no question “%1”.</source>
        <translation>Il n’y a pas de question «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” has no class “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de classe «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a number, so it takes “:”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre, et prend donc «&#xa0;:&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>To search for it as text, put it in quotes.</source>
        <translation>Pour le chercher comme du texte, mettez-le entre guillemets droits.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (teachers)</source>
        <translation>%1 (enseignants)</translation>
    </message>
    <message>
        <source>The answers of %1, in that order where they differ.</source>
        <translation>Les réponses de %1, dans cet ordre là où elles divergent.</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1&#xa0;: %2 (%3)</translation>
    </message>
    <message>
        <source>%1 (%2 score)</source>
        <translation>%1 (score de %2)</translation>
    </message>
    <message>
        <source>%1: %2 (%3 score)</source>
        <translation>%1&#xa0;: %2 (score de %3)</translation>
    </message>
    <message>
        <source>Score gap</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>How far the teachers’ scores are apart, from 0 to 1, on the question where they are furthest.</source>
        <translation>L’écart entre les scores des enseignants, de 0 à 1, sur la question où il est le plus grand.</translation>
    </message>
    <message>
        <source>Score gap: %1</source>
        <translation>Écart&#xa0;: %1</translation>
    </message>
    <message>
        <source>How far the teachers’ scores are apart, from 0 to 1.</source>
        <translation>L’écart entre les scores des enseignants, de 0 à 1.</translation>
    </message>
    <message>
        <source>The questions on which the teachers’ answers differ.</source>
        <translation>Les questions sur lesquelles les réponses des enseignants divergent.</translation>
    </message>
    <message>
        <source>Answers differ: %1</source>
        <translation>Réponses divergentes&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <translation>%1 (%2, %3)</translation>
    </message>
    <message>
        <source>Unlabeled</source>
        <translation>Sans étiquette</translation>
    </message>
    <message>
        <source>Marked for later</source>
        <translation>Pour plus tard</translation>
    </message>
    <message>
        <source>Curators differ</source>
        <translation>Les réviseurs divergent</translation>
    </message>
    <message>
        <source>Has a draft</source>
        <translation>A un brouillon</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Labeled by</source>
        <translation>Étiquetée par</translation>
    </message>
    <message>
        <source>Same work as</source>
        <translation>Même travail que</translation>
    </message>
    <message>
        <source>Repeats an earlier record</source>
        <translation>Répète une notice précédente</translation>
    </message>
    <message>
        <source>Questions split</source>
        <translation>Questions divergentes</translation>
    </message>
    <message>
        <source>On how many questions the teachers’ answers differ.</source>
        <translation>Sur combien de questions les réponses des enseignants divergent.</translation>
    </message>
    <message>
        <source>Distance to a threshold</source>
        <translation>Distance à un seuil</translation>
    </message>
    <message>
        <source>How near any score comes to the threshold that decides it.</source>
        <translation>À quel point un score s’approche du seuil qui le tranche.</translation>
    </message>
    <message>
        <source>Answer below its peak</source>
        <translation>Réponse sous son maximum</translation>
    </message>
    <message>
        <source>How far a teacher’s answer scores below that teacher’s highest score.</source>
        <translation>De combien la réponse d’un enseignant est sous son plus haut score.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Échantillon</translation>
    </message>
    <message>
        <source>Place in %1</source>
        <translation>Rang dans %1</translation>
    </message>
    <message>
        <source>The shuffled order in which the sample is to be coded.</source>
        <translation>L’ordre aléatoire dans lequel coder l’échantillon.</translation>
    </message>
    <message>
        <source>Stratum in %1</source>
        <translation>Strate dans %1</translation>
    </message>
    <message>
        <source>This “)” closes nothing.</source>
        <translation>Cette «&#xa0;)&#xa0;» ne ferme rien.</translation>
    </message>
    <message>
        <source>OR needs a term on each side.</source>
        <translation>OR demande un terme de chaque côté.</translation>
    </message>
    <message>
        <source>Groups can be nested at most %1 deep.</source>
        <translation>Les groupes s’imbriquent sur au plus %1 niveaux.</translation>
    </message>
    <message>
        <source>This “(” is never closed.</source>
        <translation>Cette «&#xa0;(&#xa0;» n’est jamais fermée.</translation>
    </message>
    <message>
        <source>There is nothing between these parentheses.</source>
        <translation>Il n’y a rien entre ces parenthèses.</translation>
    </message>
    <message>
        <source>“%1” needs a value after it.</source>
        <translation>«&#xa0;%1&#xa0;» doit être suivi d’une valeur.</translation>
    </message>
    <message>
        <source>A comparison takes one value. Write decimals with a point.</source>
        <translation>Une comparaison prend une seule valeur. Écrivez les décimales avec un point.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Ce guillemet n’est jamais fermé.</translation>
    </message>
    <message>
        <source>In the query, at character %1: %2</source>
        <translation>Dans la requête, au caractère %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is no place for a converted copy: %1.</source>
        <translation>Il n’y a pas de place pour une copie convertie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The id %1 is repeated, so this record is called %2.</source>
        <translation>L’identifiant %1 est répété&#xa0;; cette notice s’appelle donc %2.</translation>
    </message>
    <message>
        <source>No record could be read from %1.</source>
        <translation>Aucune notice n’a pu être lue dans %1.</translation>
    </message>
    <message>
        <source>The folder has no files directly in it; folders within it are not searched.</source>
        <translation>Le dossier ne contient directement aucun fichier&#xa0;; ses sous-dossiers ne sont pas parcourus.</translation>
    </message>
    <message>
        <source>Fields past the limit of %1 are kept, but cannot be searched or sorted.</source>
        <translation>Les champs au-delà de la limite de %1 sont conservés, mais ne servent ni à chercher ni à trier.</translation>
    </message>
    <message>
        <source>“direct_labels” is not a list, so labels cannot be written into this record.</source>
        <translation>«&#xa0;direct_labels&#xa0;» n’est pas une liste&#xa0;; aucune étiquette ne peut être écrite dans cette notice.</translation>
    </message>
    <message>
        <source>“%1” has %2 scores for %3 classes, so they are not shown.</source>
        <translation>«&#xa0;%1&#xa0;» a %2 scores pour %3 classes&#xa0;; ils ne sont donc pas affichés.</translation>
    </message>
    <message>
        <source>“%1” is not a list of scores, so it is not shown.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une liste de scores, et n’est donc pas affiché.</translation>
    </message>
    <message>
        <source>“%1” holds a score that is not a number from 0 to 1; it is not shown.</source>
        <translation>«&#xa0;%1&#xa0;» contient un score qui n’est pas un nombre de 0 à 1&#xa0;; il n’est pas affiché.</translation>
    </message>
    <message>
        <source>no record has this id</source>
        <translation>aucune notice n’a cet identifiant</translation>
    </message>
    <message>
        <source>the record with this id is now another work</source>
        <translation>la notice qui a cet identifiant est maintenant un autre travail</translation>
    </message>
    <message>
        <source>The list of records is never closed, so the file may be cut short.</source>
        <translation>La liste des notices n’est jamais fermée&#xa0;; le fichier est peut-être tronqué.</translation>
    </message>
    <message>
        <source>Skipped an item that is not a record: a record is a JSON object.</source>
        <translation>Élément ignoré, car ce n’est pas une notice&#xa0;: une notice est un objet JSON.</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>ce n’est pas un objet JSON</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>sa taille dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>Skipped a record: %1.</source>
        <translation>Notice ignorée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Skipped as far as line %1: %2.</source>
        <translation>Ignoré jusqu’à la ligne %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Skipped the rest of the list: %1.</source>
        <translation>Reste de la liste ignoré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A text is cut in the middle of a character, shown as “�”.</source>
        <translation>Un texte est coupé au milieu d’un caractère, affiché «&#xa0;�&#xa0;».</translation>
    </message>
    <message>
        <source>The record is not UTF-8, and was read as Windows-1252.</source>
        <translation>La notice n’est pas en UTF-8, et a été lue en Windows-1252.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>elle est vide</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 keys</source>
        <translation>elle dépasse la limite de %1 clés</translation>
    </message>
    <message>
        <source>The record has no id, so it is called %1.</source>
        <translation>La notice n’a pas d’identifiant&#xa0;; elle s’appelle donc %1.</translation>
    </message>
    <message>
        <source>%1 was changed, moved or deleted by another program.</source>
        <translation>%1 a été modifié, déplacé ou supprimé par un autre programme.</translation>
    </message>
    <message>
        <source>Cannot make a temporary copy of %1: %2.</source>
        <translation>Impossible de faire une copie temporaire de %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no file or folder at %1.</source>
        <translation>Il n’y a ni fichier ni dossier à l’emplacement %1.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file or folder. Save the records to a file first.</source>
        <translation>%1 n’est ni un fichier ordinaire ni un dossier. Enregistrez d’abord les notices dans un fichier.</translation>
    </message>
    <message>
        <source>You do not have permission to read %1.</source>
        <translation>Vous n’avez pas le droit de lire %1.</translation>
    </message>
    <message>
        <source>“%1” is “%2”, which is not a class in the codebook.</source>
        <translation>«&#xa0;%1&#xa0;» vaut «&#xa0;%2&#xa0;», qui n’est pas une classe de la grille de codage.</translation>
    </message>
    <message>
        <source>Draws were allocated equally, as far as the strata’s sizes allowed.</source>
        <translation>Les tirages ont été répartis également, autant que le permettait la taille des strates.</translation>
    </message>
    <message>
        <source>The number of draws from each stratum was set by hand.</source>
        <translation>Le nombre de tirages dans chaque strate a été fixé à la main.</translation>
    </message>
    <message>
        <source>A sample of %1 of %2 records was drawn elsewhere, and is taken to be a simple random sample within each of its strata (%3).</source>
        <translation>Un échantillon de %1 notices sur %2 a été tiré ailleurs&#xa0;; il est tenu pour un échantillon aléatoire simple dans chacune de ses strates (%3).</translation>
    </message>
    <message>
        <source>We drew a simple random sample of %1 of %2 records, without replacement (seed %3).</source>
        <translation>Nous avons tiré sans remise un échantillon aléatoire simple de %1 notices sur %2 (graine %3).</translation>
    </message>
    <message>
        <source>We drew a stratified random sample of %1 of %2 records, without replacement, from %3 strata (seed %4).</source>
        <translation>Nous avons tiré sans remise un échantillon aléatoire stratifié de %1 notices sur %2, dans %3 strates (graine %4).</translation>
    </message>
    <message>
        <source>The frame was the records matching “%1”.</source>
        <translation>La base de sondage était formée des notices répondant à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No record has been coded yet.</source>
        <translation>Aucune notice n’a encore été codée.</translation>
    </message>
    <message>
        <source>One coder’s answer was final unless another coder differed.</source>
        <translation>La réponse d’un seul codeur était finale, sauf divergence d’un autre codeur.</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln label(s), this was not recorded.</source>
        <translation>
            <numerusform>Pour %Ln étiquette, cela n’a pas été consigné.</numerusform>
            <numerusform>Pour %Ln étiquettes, cela n’a pas été consigné.</numerusform>
        </translation>
    </message>
    <message>
        <source>An adjudicator was also one of the coders.</source>
        <translation>Un arbitre était aussi l’un des codeurs.</translation>
    </message>
    <message numerus="yes">
        <source>Coding was incomplete for %Ln record(s).</source>
        <translation>
            <numerusform>Le codage était incomplet pour %Ln notice.</numerusform>
            <numerusform>Le codage était incomplet pour %Ln notices.</numerusform>
        </translation>
    </message>
    <message>
        <source>For each question, a record with a final answer was weighted by its stratum’s size over the number of such records in that stratum, which assumes that the others are missing at random within strata.</source>
        <translation>Pour chaque question, une notice ayant une réponse finale a été pondérée par la taille de sa strate divisée par le nombre de telles notices dans cette strate, ce qui suppose que les autres manquent au hasard dans chaque strate.</translation>
    </message>
    <message>
        <source>The figures were computed with Tiebreak %1.</source>
        <translation>Les chiffres ont été calculés avec Tiebreak %1.</translation>
    </message>
    <message>
        <source>Validation report: %1</source>
        <translation>Rapport de validation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Teachers</source>
        <translation>Enseignants</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Fully labeled</source>
        <translation>Étiquetée en entier</translation>
    </message>
    <message>
        <source>Sample “%1”</source>
        <translation>Échantillon «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Méthodes</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Plan de sondage</translation>
    </message>
    <message>
        <source>A record is in the first stratum whose query it matches.</source>
        <translation>Une notice va dans la première strate dont la requête la retient.</translation>
    </message>
    <message>
        <source>Flow of records</source>
        <translation>Flux des notices</translation>
    </message>
    <message>
        <source>Coders</source>
        <translation>Codeurs</translation>
    </message>
    <message>
        <source>Adjudicated by %1.</source>
        <translation>Arbitrage par %1.</translation>
    </message>
    <message>
        <source>Agreement between coders</source>
        <translation>Accord entre codeurs</translation>
    </message>
    <message>
        <source>Before adjudication, and without weights. Agreement says how alike the coders are, not who is right.</source>
        <translation>Avant arbitrage et sans pondération. L’accord dit à quel point les codeurs se ressemblent, pas qui a raison.</translation>
    </message>
    <message>
        <source>%1, by stratum</source>
        <translation>%1, par strate</translation>
    </message>
    <message>
        <source>The teachers against the final answers</source>
        <translation>Les enseignants face aux réponses finales</translation>
    </message>
    <message>
        <source>Accuracy, with 95% intervals</source>
        <translation>Exactitude, avec intervalles à 95&#xa0;%</translation>
    </message>
    <message>
        <source>“Right” and “Wrong” count sampled records; the estimates are weighted. A record on which a teacher abstains is left out of its figures.</source>
        <translation>«&#xa0;Justes&#xa0;» et «&#xa0;Fausses&#xa0;» comptent des notices de l’échantillon&#xa0;; les estimations sont pondérées. Une notice sur laquelle un enseignant s’abstient est écartée de ses chiffres.</translation>
    </message>
    <message>
        <source>By group: %1</source>
        <translation>Par groupe&#xa0;: %1</translation>
    </message>
    <message>
        <source>Share of each group, with 95% intervals</source>
        <translation>Part dans chaque groupe, avec intervalles à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Share of the frame, with 95% intervals</source>
        <translation>Part de la base de sondage, avec intervalles à 95&#xa0;%</translation>
    </message>
    <message>
        <source>The review file</source>
        <translation>Le fichier de révision</translation>
    </message>
    <message>
        <source>The codebook names the policy “%1”, which this Tiebreak does not have.</source>
        <translation>La grille de codage nomme la politique «&#xa0;%1&#xa0;», que ce Tiebreak ne connaît pas.</translation>
    </message>
    <message>
        <source>Labels name their records by “%1”, so it must stay the id.</source>
        <translation>Les étiquettes désignent leurs notices par «&#xa0;%1&#xa0;», qui doit donc rester l’identifiant.</translation>
    </message>
    <message>
        <source>Labels answer “%1” where it would no longer be asked.</source>
        <translation>Des étiquettes répondent à «&#xa0;%1&#xa0;» là où la question ne serait plus posée.</translation>
    </message>
    <message>
        <source>Cannot use the review file %1: %2. Check that its disk has room and that you may write there, then try again.</source>
        <translation>Impossible d’utiliser le fichier de révision %1&#xa0;: %2. Vérifiez qu’il reste de la place sur le disque et que vous pouvez y écrire, puis réessayez.</translation>
    </message>
    <message>
        <source>The record %1 is no longer in the source.</source>
        <translation>La notice %1 n’est plus dans la source.</translation>
    </message>
    <message>
        <source>An entry of “direct_labels” names no “model”. It is kept, but not shown.</source>
        <translation>Une entrée de «&#xa0;direct_labels&#xa0;» ne nomme aucun «&#xa0;model&#xa0;». Elle est conservée, mais pas affichée.</translation>
    </message>
    <message>
        <source>The answer of %1 to “%2” is not in the codebook. It is kept, but not shown.</source>
        <translation>La réponse de %1 à «&#xa0;%2&#xa0;» n’est pas dans la grille de codage. Elle est conservée, mais pas affichée.</translation>
    </message>
    <message>
        <source>The label of %1 has vanished from the source. It is kept, and will be written again.</source>
        <translation>L’étiquette posée par %1 a disparu de la source. Elle est conservée, et sera réécrite.</translation>
    </message>
    <message>
        <source>The label of %1 on %2 (“%3”) is kept but not applied: %4.</source>
        <translation>L’étiquette posée par %1 sur %2 («&#xa0;%3&#xa0;») est conservée, mais pas appliquée&#xa0;: %4.</translation>
    </message>
    <message>
        <source>These are the first records. You can label once the rest has finished loading.</source>
        <translation>Voici les premières notices. Vous pourrez étiqueter dès que le reste sera chargé.</translation>
    </message>
    <message>
        <source>The records were opened for reading.</source>
        <translation>Les notices ont été ouvertes en lecture.</translation>
    </message>
    <message>
        <source>%1 was moved or deleted. Put it back, or open it where it is now.</source>
        <translation>%1 a été déplacé ou supprimé. Remettez-le en place, ou ouvrez-le là où il est maintenant.</translation>
    </message>
    <message>
        <source>The review file %1 is damaged: it is empty.</source>
        <translation>Le fichier de révision %1 est endommagé&#xa0;: il est vide.</translation>
    </message>
    <message>
        <source>%1 is not a review file.</source>
        <translation>%1 n’est pas un fichier de révision.</translation>
    </message>
    <message>
        <source>The review file %1 was made by a newer Tiebreak. Update Tiebreak to open it.</source>
        <translation>Le fichier de révision %1 vient d’un Tiebreak plus récent. Mettez Tiebreak à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The review file %1 is damaged: it is cut short.</source>
        <translation>Le fichier de révision %1 est endommagé&#xa0;: il est tronqué.</translation>
    </message>
    <message>
        <source>The review file %1 is damaged: it is not as it was written.</source>
        <translation>Le fichier de révision %1 est endommagé&#xa0;: il n’est plus tel qu’il a été écrit.</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>son dossier ne peut pas être créé</translation>
    </message>
    <message>
        <source>These records are already open elsewhere. Close them there to label here. (%1, process %2, on the computer %3)</source>
        <translation>Ces notices sont déjà ouvertes ailleurs. Fermez-les là-bas pour étiqueter ici. (%1, processus %2, sur l’ordinateur %3)</translation>
    </message>
    <message>
        <source>the lock cannot be taken</source>
        <translation>le verrou ne peut pas être pris</translation>
    </message>
    <message>
        <source>%1 already exists. Choose a new name for the copy.</source>
        <translation>%1 existe déjà. Choisissez un nouveau nom pour la copie.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
    <message>
        <source>Cannot write %1: another program has locked it.</source>
        <translation>Impossible d’écrire %1&#xa0;: un autre programme l’a verrouillé.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(manquant)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Type to find</source>
        <translation>Tapez pour chercher</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Aucune</translation>
    </message>
    <message>
        <source>Use This Name</source>
        <translation>Utiliser ce nom</translation>
    </message>
    <message>
        <source>The settings in %1 were empty or damaged, so your name and layout start afresh. No label is kept there.</source>
        <translation>Les réglages dans %1 étaient vides ou endommagés&#xa0;; votre nom et la disposition repartent de zéro. Aucune étiquette n’y est conservée.</translation>
    </message>
    <message>
        <source>“%1” had that key, and now has none.</source>
        <translation>«&#xa0;%1&#xa0;» avait cette touche, et n’en a plus.</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Chercher une commande</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Change Keys</source>
        <translation>Modifier les touches</translation>
    </message>
    <message>
        <source>&amp;Change the Key</source>
        <translation>&amp;Changer la touche</translation>
    </message>
    <message>
        <source>Press a key, or Esc…</source>
        <translation>Appuyez sur une touche, ou Échap…</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>&amp;Aucune touche</translation>
    </message>
    <message>
        <source>The commands for labeling are listed while a source is open.</source>
        <translation>Les commandes d’étiquetage figurent ici quand une source est ouverte.</translation>
    </message>
    <message>
        <source>That key is needed for moving about the window.</source>
        <translation>Cette touche sert à se déplacer dans la fenêtre.</translation>
    </message>
    <message>
        <source>&amp;Reset All</source>
        <translation>Tout &amp;réinitialiser</translation>
    </message>
    <message>
        <source>Previous or next row</source>
        <translation>Ligne précédente ou suivante</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Both words, in the title, keywords or abstract</source>
        <translation>Les deux mots, dans le titre, les mots-clés ou le résumé</translation>
    </message>
    <message>
        <source>The phrase</source>
        <translation>L’expression exacte</translation>
    </message>
    <message>
        <source>A field has one of these values</source>
        <translation>Un champ a l’une de ces valeurs</translation>
    </message>
    <message>
        <source>A comparison, or a range</source>
        <translation>Une comparaison, ou un intervalle</translation>
    </message>
    <message>
        <source>The field is not empty</source>
        <translation>Le champ n’est pas vide</translation>
    </message>
    <message>
        <source>Where the review stands</source>
        <translation>Où en est la révision</translation>
    </message>
    <message>
        <source>Labeled by this curator</source>
        <translation>Étiquetée par ce réviseur</translation>
    </message>
    <message>
        <source>The answer of a teacher or curator, or the final one</source>
        <translation>La réponse d’un enseignant ou d’un réviseur, ou la réponse finale</translation>
    </message>
    <message>
        <source>A teacher’s score</source>
        <translation>Le score d’un enseignant</translation>
    </message>
    <message>
        <source>The teachers’ answers differ</source>
        <translation>Les réponses des enseignants divergent</translation>
    </message>
    <message>
        <source>Their scores are far apart</source>
        <translation>Leurs scores sont éloignés</translation>
    </message>
    <message>
        <source>Not, or, grouping</source>
        <translation>Non, ou, regroupement</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>About Tiebreak</source>
        <translation>À propos de Tiebreak</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s). Tiebreak changes none of this in your files.</source>
        <translation>
            <numerusform>%Ln problème. Tiebreak n’y change rien dans vos fichiers.</numerusform>
            <numerusform>%Ln problèmes. Tiebreak n’y change rien dans vos fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %L1 are listed.</source>
        <translation>Les %L1 premiers sont énumérés.</translation>
    </message>
    <message>
        <source>Every record was read without a problem.</source>
        <translation>Toutes les notices ont été lues sans problème.</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>Tout copier</translation>
    </message>
    <message>
        <source>Review machine predictions and label records.</source>
        <translation>Réviser des prédictions automatiques et étiqueter des notices.</translation>
    </message>
    <message>
        <source>A file of records, or a folder of such files.</source>
        <translation>Un fichier de notices, ou un dossier de tels fichiers.</translation>
    </message>
    <message>
        <source>Label under this name.</source>
        <translation>Étiqueter sous ce nom.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Tiebreak opens one source. To open several files, give their folder.</source>
        <translation>Tiebreak ouvre une seule source. Pour ouvrir plusieurs fichiers, donnez leur dossier.</translation>
    </message>
    <message>
        <source>There is no display for the window. “tiebreak-cli --help” shows what works without one.</source>
        <translation>Il n’y a pas d’écran pour la fenêtre. «&#xa0;tiebreak-cli --help&#xa0;» montre ce qui fonctionne sans écran.</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
    <message>
        <source>Like the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claire</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Tables in Place of Charts</source>
        <translation>&amp;Tableaux au lieu des graphiques</translation>
    </message>
    <message>
        <source>%1 yes</source>
        <translation>%1 oui</translation>
    </message>
    <message>
        <source>It can be: %1.</source>
        <translation>Valeurs possibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The table has no column for these questions: %1</source>
        <translation>Le tableau n’a pas de colonne pour ces questions&#xa0;: %1</translation>
    </message>
    <message>
        <source>Whether the coders had been shown the predictions was not recorded.</source>
        <translation>Il n’a pas été consigné si les codeurs avaient vu les prédictions.</translation>
    </message>
    <message>
        <source>Questions to Ask</source>
        <translation>Questions à poser</translation>
    </message>
    <message>
        <source>A label is complete once these are answered. Earlier answers to the others are kept.</source>
        <translation>Une étiquette est complète quand celles-ci ont une réponse. Les réponses déjà données aux autres sont conservées.</translation>
    </message>
    <message>
        <source>%1 says yes from a score of %2.</source>
        <translation>%1 dit oui à partir d’un score de %2.</translation>
    </message>
    <message>
        <source>“%1” has no answer here, and adds nothing to the figures.</source>
        <translation>«&#xa0;%1&#xa0;» n’a aucune réponse ici, et n’entre pas dans les chiffres.</translation>
    </message>
    <message>
        <source>A teacher is named “%1”, so these labels are those of the rater “direct-%1”.</source>
        <translation>Un enseignant s’appelle «&#xa0;%1&#xa0;»&#xa0;; ces étiquettes sont donc celles de l’évaluateur «&#xa0;direct-%1&#xa0;».</translation>
    </message>
    <message>
        <source>Labels to take: %1. Unchanged: %2. Unknown ids: %3. Invalid or differing: %4.</source>
        <translation>Étiquettes à prendre&#xa0;: %1. Inchangées&#xa0;: %2. Identifiants inconnus&#xa0;: %3. Invalides ou divergentes&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Labels taken: %1. Unchanged: %2. Unknown ids: %3. Invalid or differing: %4.</source>
        <translation>Étiquettes prises&#xa0;: %1. Inchangées&#xa0;: %2. Identifiants inconnus&#xa0;: %3. Invalides ou divergentes&#xa0;: %4.</translation>
    </message>
    <message>
        <source>An answer was final if at least %1 coders gave it and no coder differed, or if it was adjudicated.</source>
        <translation>Une réponse était finale si au moins %1 codeurs l’avaient donnée sans qu’aucun ne diverge, ou si elle avait été arbitrée.</translation>
    </message>
    <message>
        <source>No coder had been shown a record’s predictions in the program before labeling it.</source>
        <translation>Aucun codeur n’avait vu dans le programme les prédictions d’une notice avant de l’étiqueter.</translation>
    </message>
    <message>
        <source>Labels given blind to the predictions, as the program recorded it: %1; given after seeing them: %2.</source>
        <translation>Étiquettes données sans voir les prédictions, d’après le programme&#xa0;: %1&#xa0;; données après les avoir vues&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Draws were allocated in proportion to the strata’s sizes, with a minimum of %1 per stratum (or all of a smaller one).</source>
        <translation>Les tirages ont été répartis en proportion de la taille des strates, avec un minimum de %1 par strate (ou la totalité d’une strate plus petite).</translation>
    </message>
    <message>
        <source>Draws were allocated by Neyman’s rule from the teachers’ mean scores for “%1”, with a minimum of %2 per stratum (or all of a smaller one).</source>
        <translation>Les tirages ont été répartis selon la règle de Neyman, d’après les scores moyens des enseignants pour «&#xa0;%1&#xa0;», avec un minimum de %2 par strate (ou la totalité d’une strate plus petite).</translation>
    </message>
    <message>
        <source>This mode shows no rater “%1”.</source>
        <translation>Ce mode ne montre aucun évaluateur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>it is not clear which of several like records was meant</source>
        <translation>on ne sait pas laquelle de plusieurs notices semblables était visée</translation>
    </message>
    <message>
        <source>If they are no longer open there, delete %1.</source>
        <translation>Si elles n’y sont plus ouvertes, supprimez %1.</translation>
    </message>
    <message>
        <source>Yes from a score of %1.</source>
        <translation>Oui à partir d’un score de %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Records that two or more answered</source>
        <translation>Notices ayant deux réponses ou plus</translation>
    </message>
    <message>
        <source>Left unresolved</source>
        <translation>Non résolue</translation>
    </message>
    <message>
        <source>The label of %1 answers no question of this codebook. It is kept, but not shown. Load the codebook that it was made with.</source>
        <translation>L’étiquette de %1 ne répond à aucune question de cette grille de codage. Elle est conservée, mais pas affichée. Chargez la grille avec laquelle elle a été faite.</translation>
    </message>
    <message>
        <source>A sample can have at most %L1 records.</source>
        <translation>Un échantillon peut avoir au plus %L1 notices.</translation>
    </message>
    <message>
        <source>There are too few records to draw %L1 from: %L2.</source>
        <translation>Il y a trop peu de notices pour en tirer %L1&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>With a minimum of %L1 in each stratum, the sample needs at least %L2 records.</source>
        <translation>Avec un minimum de %L1 par strate, l’échantillon demande au moins %L2 notices.</translation>
    </message>
    <message>
        <source>Draw from 1 to %L1 records of the stratum “%2”.</source>
        <translation>Tirez de 1 à %L1 notices de la strate «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The stratum “%1” has the size %L2 here, and %L3 above.</source>
        <translation>La strate «&#xa0;%1&#xa0;» a la taille %L2 ici, et %L3 plus haut.</translation>
    </message>
    <message>
        <source>The stratum “%1” has more rows than its size of %L2.</source>
        <translation>La strate «&#xa0;%1&#xa0;» a plus de lignes que sa taille de %L2.</translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation>Échec inattendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>These people labeled records of the sample but are not among its coders, so their labels do not count: %1.</source>
        <translation>Ces personnes ont étiqueté des notices de l’échantillon sans compter parmi ses codeurs&#xa0;; leurs étiquettes ne comptent donc pas&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The labels of %Ln record(s) were changed both here and in another copy or program. Both versions are kept until you choose one in the window or label the record again.</source>
        <translation>
            <numerusform>Les étiquettes de %Ln notice ont été modifiées à la fois ici et dans une autre copie ou un autre programme. Les deux versions sont conservées jusqu’à ce que vous en choisissiez une dans la fenêtre ou étiquetiez de nouveau la notice.</numerusform>
            <numerusform>Les étiquettes de %Ln notices ont été modifiées à la fois ici et dans une autre copie ou un autre programme. Les deux versions sont conservées jusqu’à ce que vous en choisissiez une dans la fenêtre ou étiquetiez de nouveau la notice.</numerusform>
        </translation>
    </message>
    <message>
        <source>Labels are stored, but their backup is not: %1</source>
        <translation>Les étiquettes sont enregistrées, mais pas leur sauvegarde&#xa0;: %1</translation>
    </message>
    <message>
        <source>--roster names the coders.</source>
        <translation>--roster nomme les codeurs.</translation>
    </message>
    <message>
        <source>Count only these curators’ labels in the sample.</source>
        <translation>Ne compter dans l’échantillon que les étiquettes de ces personnes.</translation>
    </message>
    <message>
        <source>From now on, this sample and everyday labeling ask these questions.</source>
        <translation>Désormais, cet échantillon et l’étiquetage courant posent ces questions.</translation>
    </message>
    <message>
        <source>A curator’s name cannot contain the invisible or unprintable character U+%1. Type the name instead of pasting it.</source>
        <translation>Un nom ne peut pas contenir le caractère invisible ou non imprimable U+%1. Tapez le nom au lieu de le coller.</translation>
    </message>
    <message>
        <source>With its labels, %1 would be too large or too deeply nested to be read again. They stay in the review file.</source>
        <translation>Avec ses étiquettes, %1 serait trop grande ou trop imbriquée pour être relue. Elles restent dans le fichier de révision.</translation>
    </message>
    <message>
        <source>%1 had other names (hard links). They keep the old content, without the new labels.</source>
        <translation>%1 avait d’autres noms (liens physiques). Ceux-ci gardent l’ancien contenu, sans les nouvelles étiquettes.</translation>
    </message>
    <message>
        <source>%1 now belongs to you, because its owner or group could not be kept.</source>
        <translation>%1 vous appartient désormais, car son propriétaire ou son groupe n’a pas pu être conservé.</translation>
    </message>
    <message>
        <source>Some permissions or attributes of %1 could not be kept.</source>
        <translation>Certains droits ou attributs de %1 n’ont pas pu être conservés.</translation>
    </message>
    <message>
        <source>The file’s history, drafts, marks, samples and views are merged too.</source>
        <translation>L’historique, les brouillons, les marques, les échantillons et les vues du fichier sont aussi fusionnés.</translation>
    </message>
    <message>
        <source>Another program keeps changing the review file %1. Wait until it has finished, then try again.</source>
        <translation>Un autre programme ne cesse de modifier le fichier de révision %1. Attendez qu’il ait fini, puis réessayez.</translation>
    </message>
    <message>
        <source>You may not change the review file %1, which belongs to %2. Ask them to give you write permission for it, so that you both work on one review.</source>
        <translation>Vous n’avez pas le droit de modifier le fichier de révision %1, qui appartient à %2. Demandez-lui ce droit, pour que vous travailliez ensemble sur une seule révision.</translation>
    </message>
    <message>
        <source>Labels were read from the source and the backup instead. The damaged file is kept.</source>
        <translation>Les étiquettes ont plutôt été lues dans la source et la sauvegarde. Le fichier endommagé est conservé.</translation>
    </message>
    <message>
        <source>%1 held work that the review file lacked. It is now part of this review.</source>
        <translation>%1 contenait du travail qui manquait au fichier de révision. Ce travail fait maintenant partie de la révision.</translation>
    </message>
    <message>
        <source>%1 may hold work on this source, but cannot be read.</source>
        <translation>%1 contient peut-être du travail sur cette source, mais ne peut pas être lu.</translation>
    </message>
    <message>
        <source>The review file is on a network share. Only one person at a time can label here, and a dropped connection can damage the file. Your own computer keeps a backup.</source>
        <translation>Le fichier de révision est sur un partage réseau. Une seule personne à la fois peut y étiqueter, et une coupure de connexion peut l’endommager. Votre ordinateur en garde une sauvegarde.</translation>
    </message>
    <message>
        <source>Each sample keeps its own questions.</source>
        <translation>Chaque échantillon garde ses propres questions.</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln record(s), a label has two versions and nobody has chosen one.</source>
        <translation>
            <numerusform>Sur %Ln notice, une étiquette a deux versions et personne n’a choisi.</numerusform>
            <numerusform>Sur %Ln notices, une étiquette a deux versions et personne n’a choisi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both copies changed %Ln label(s). Both versions are kept, and the one with more changes, or else the later one, is in use until you choose in the window or label the record again.</source>
        <translation>
            <numerusform>Les deux copies ont modifié %Ln étiquette. Les deux versions sont conservées&#xa0;; la plus souvent modifiée, ou sinon la plus récente, est en usage jusqu’à ce que vous choisissiez dans la fenêtre ou étiquetiez de nouveau la notice.</numerusform>
            <numerusform>Les deux copies ont modifié %Ln étiquettes. Les deux versions sont conservées&#xa0;; la plus souvent modifiée, ou sinon la plus récente, est en usage jusqu’à ce que vous choisissiez dans la fenêtre ou étiquetiez de nouveau la notice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adjudicators decided differently without knowing of each other, which puts %Ln record(s) back in the queue of conflicts.</source>
        <translation>
            <numerusform>Des arbitres ont tranché différemment, à l’insu l’un de l’autre, ce qui renvoie %Ln notice dans la file des conflits.</numerusform>
            <numerusform>Des arbitres ont tranché différemment, à l’insu l’un de l’autre, ce qui renvoie %Ln notices dans la file des conflits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coders’ answers here are not those that the adjudicator saw, so %Ln adjudication(s) will not count.</source>
        <translation>
            <numerusform>Les réponses des codeurs ici ne sont pas celles que l’arbitre a vues&#xa0;; %Ln arbitrage ne comptera donc pas.</numerusform>
            <numerusform>Les réponses des codeurs ici ne sont pas celles que l’arbitre a vues&#xa0;; %Ln arbitrages ne compteront donc pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both copies have a sample “%1”. The file’s is called “%2” here.</source>
        <translation>Les deux copies ont un échantillon «&#xa0;%1&#xa0;». Celui du fichier s’appelle ici «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 now counts as a coder of the sample “%2”.</source>
        <translation>%1 compte désormais parmi les codeurs de l’échantillon «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not a coder of the sample “%2”, so this label does not count there.</source>
        <translation>%1 ne fait pas partie des codeurs de l’échantillon «&#xa0;%2&#xa0;»&#xa0;; cette étiquette n’y compte donc pas.</translation>
    </message>
    <message>
        <source>The file is from an earlier Tiebreak, so only its labels are merged, and not its sample “%1”. To bring that too, first save a label in that review with this version.</source>
        <translation>Le fichier vient d’une version antérieure de Tiebreak&#xa0;; seules ses étiquettes sont fusionnées, et non son échantillon «&#xa0;%1&#xa0;». Pour le reprendre aussi, enregistrez d’abord une étiquette dans cette révision avec la présente version.</translation>
    </message>
    <message>
        <source>The review file lacks work that your backup holds, so another copy has probably replaced it. That work is part of the review again.</source>
        <translation>Il manque au fichier de révision du travail que contient votre sauvegarde&#xa0;; une autre copie l’a sans doute remplacé. Ce travail fait de nouveau partie de la révision.</translation>
    </message>
    <message>
        <source>Parquet needs the program DuckDB, which was not found. Install it, as with “micromamba install -c conda-forge duckdb-cli” or from duckdb.org, and put it on the PATH or name it in TIEBREAK_DUCKDB.</source>
        <translation>Parquet demande le programme DuckDB, qui est introuvable. Installez-le, par exemple avec «&#xa0;micromamba install -c conda-forge duckdb-cli&#xa0;» ou depuis duckdb.org, puis mettez-le dans le PATH ou nommez-le dans TIEBREAK_DUCKDB.</translation>
    </message>
    <message>
        <source>The Parquet file is damaged, encrypted or too large to handle. DuckDB says: %1</source>
        <translation>Le fichier Parquet est endommagé, chiffré ou trop gros. DuckDB indique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Make the file’s predictions further teachers, whose names begin with this.</source>
        <translation>Faire des prédictions du fichier des enseignants de plus, dont le nom commence ainsi.</translation>
    </message>
    <message>
        <source>The codebook that describes the file’s predictions.</source>
        <translation>La grille de codage qui décrit les prédictions du fichier.</translation>
    </message>
    <message>
        <source>Like --encoding, for the file.</source>
        <translation>Comme --encoding, pour le fichier.</translation>
    </message>
    <message>
        <source>Like --delimiter, for the file.</source>
        <translation>Comme --delimiter, pour le fichier.</translation>
    </message>
    <message>
        <source>Like --sheet, for the file.</source>
        <translation>Comme --sheet, pour le fichier.</translation>
    </message>
    <message>
        <source>Give one with --as NAME.</source>
        <translation>Donnez-en un avec --as NOM.</translation>
    </message>
    <message>
        <source>The fields of %1 can be read in more than one way.
%2
Write a draft with “tiebreak-cli codebook FILE --draft”, correct it, and give it as --file-codebook.</source>
        <translation>Les champs de %1 peuvent se lire de plusieurs façons.
%2
Écrivez une ébauche avec «&#xa0;tiebreak-cli codebook FICHIER --draft&#xa0;», corrigez-la, puis donnez-la avec --file-codebook.</translation>
    </message>
    <message>
        <source>Give either a file to add, or --remove FILE.</source>
        <translation>Donnez soit un fichier à ajouter, soit --remove FICHIER.</translation>
    </message>
    <message>
        <source>%1 has been taken off.</source>
        <translation>%1 a été retiré.</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>Ajout</translation>
    </message>
    <message>
        <source>Lay the fields of a second file over the records with the same ids, from now on.</source>
        <translation>Superposer désormais les champs d’un second fichier aux notices de même identifiant.</translation>
    </message>
    <message>
        <source>Take an added file off again.</source>
        <translation>Retirer un fichier ajouté.</translation>
    </message>
    <message>
        <source>--columns goes with CSV, Excel and Parquet.</source>
        <translation>--columns s’emploie avec CSV, Excel et Parquet.</translation>
    </message>
    <message>
        <source>The columns of a table, separated by commas.</source>
        <translation>Les colonnes d’un tableau, séparées par des virgules.</translation>
    </message>
    <message>
        <source>No label of the file could be taken.</source>
        <translation>Aucune étiquette du fichier n’a pu être reprise.</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lu comme</translation>
    </message>
    <message>
        <source>Added file</source>
        <translation>Fichier ajouté</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, sous le nom %2</translation>
    </message>
    <message>
        <source>Read the source in this encoding, such as windows-1252.</source>
        <translation>Lire la source dans cet encodage, par exemple windows-1252.</translation>
    </message>
    <message>
        <source>The character between a table’s cells, or “tab”.</source>
        <translation>Le caractère qui sépare les cellules d’un tableau, ou «&#xa0;tab&#xa0;».</translation>
    </message>
    <message>
        <source>Read this sheet of a workbook.</source>
        <translation>Lire cette feuille d’un classeur.</translation>
    </message>
    <message>
        <source>must be “probabilities”, or “confidence” on a flag or single question that has an “answer”</source>
        <translation>doit valoir «&#xa0;probabilities&#xa0;», ou «&#xa0;confidence&#xa0;» pour une question flag ou single qui a un «&#xa0;answer&#xa0;»</translation>
    </message>
    <message>
        <source>CSV table for a French Excel</source>
        <translation>Tableau CSV pour Excel en français</translation>
    </message>
    <message>
        <source>The same table, with semicolons between the cells and a decimal comma.</source>
        <translation>Le même tableau, avec des points-virgules entre les cellules et une virgule décimale.</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>The same table as CSV, in a sheet that opens alike in every language.</source>
        <translation>Le même tableau qu’en CSV, dans une feuille qui s’ouvre de la même façon dans toutes les langues.</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>Parquet</translation>
    </message>
    <message>
        <source>The same table as CSV, typed and compressed, for R, pandas or DuckDB.</source>
        <translation>Le même tableau qu’en CSV, typé et compressé, pour R, pandas ou DuckDB.</translation>
    </message>
    <message>
        <source>The joined file has the labels, but samples, assignments, saved views, drafts and marks for later stay with %1. To go on with them, add the file to that source instead.</source>
        <translation>Le fichier joint contient les étiquettes, mais les échantillons, les attributions, les vues enregistrées, les brouillons et les marques «&#xa0;plus tard&#xa0;» restent avec %1. Pour continuer avec eux, ajoutez plutôt le fichier à cette source.</translation>
    </message>
    <message>
        <source>%1 has been added to this review, and an export never changes it. Choose another name.</source>
        <translation>%1 a été ajouté à cette révision, et une exportation ne le modifie jamais. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>An Excel sheet holds %L1 records and %L2 columns. Export fewer, or choose CSV or Parquet.</source>
        <translation>Une feuille Excel contient au plus %L1 notices et %L2 colonnes. Exportez-en moins, ou choisissez CSV ou Parquet.</translation>
    </message>
    <message>
        <source>In record %2, “%1” is longer than the 32,767 characters that an Excel cell holds. Leave that column out, or choose CSV or Parquet.</source>
        <translation>Dans la notice %2, «&#xa0;%1&#xa0;» dépasse les 32 767 caractères d’une cellule Excel. Omettez cette colonne, ou choisissez CSV ou Parquet.</translation>
    </message>
    <message>
        <source>%1 is the source, or a part of it. Choose another file.</source>
        <translation>%1 est la source, ou en fait partie. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>%1 has not been added to this review.</source>
        <translation>%1 n’a pas été ajouté à cette révision.</translation>
    </message>
    <message>
        <source>A name may have letters, digits, “_” and “-”, as “v2” has. “%1” will not do.</source>
        <translation>Un nom peut contenir des lettres, des chiffres, «&#xa0;_&#xa0;» et «&#xa0;-&#xa0;», comme «&#xa0;v2&#xa0;». «&#xa0;%1&#xa0;» ne convient pas.</translation>
    </message>
    <message>
        <source>The name “%1” is taken. Choose another.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est déjà pris. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>%1 has other predictions than the review has already, in “%2”. With a name of their own, they become further teachers.</source>
        <translation>%1 contient, dans «&#xa0;%2&#xa0;», d’autres prédictions que celles de la révision. Sous un nom à elles, elles deviennent des enseignants de plus.</translation>
    </message>
    <message>
        <source>%1 has predictions by “%2”, and the review has a rater of that name already. With a name of their own, they become further teachers.</source>
        <translation>%1 contient des prédictions de «&#xa0;%2&#xa0;», et la révision a déjà un évaluateur de ce nom. Sous un nom à elles, elles deviennent des enseignants de plus.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) had another value of “%1” already, and kept it.</source>
        <translation>
            <numerusform>%Ln notice avait déjà une autre valeur de «&#xa0;%1&#xa0;», et l’a gardée.</numerusform>
            <numerusform>%Ln notices avaient déjà une autre valeur de «&#xa0;%1&#xa0;», et l’ont gardée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 repeats an id in %Ln record(s). The first record with each id is used.</source>
        <translation>
            <numerusform>%1 répète un identifiant dans %Ln notice. La première notice de chaque identifiant est utilisée.</numerusform>
            <numerusform>%1 répète un identifiant dans %Ln notices. La première notice de chaque identifiant est utilisée.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fields of %1 are not taken for predictions, because their meaning is in doubt.</source>
        <translation>Les champs de %1 ne sont pas pris pour des prédictions, car leur sens est incertain.</translation>
    </message>
    <message>
        <source>The added file %1 has been moved or deleted, so its fields are missing. Add it again from its new place, or take it off.</source>
        <translation>Le fichier ajouté %1 a été déplacé ou supprimé, et ses champs manquent. Ajoutez-le de nouveau depuis son nouvel emplacement, ou retirez-le.</translation>
    </message>
    <message>
        <source>The fields of the added file %1 are missing. %2</source>
        <translation>Les champs du fichier ajouté %1 manquent. %2</translation>
    </message>
    <message>
        <source>The added file %1 has changed, and its new values are shown. Add it again to accept them, or take it off.</source>
        <translation>Le fichier ajouté %1 a changé, et ses nouvelles valeurs sont affichées. Ajoutez-le de nouveau pour les accepter, ou retirez-le.</translation>
    </message>
    <message>
        <source>An added file has other predictions than the source in “%1”, and those of the source are shown. To see both, add the file again under a name.</source>
        <translation>Un fichier ajouté contient, dans «&#xa0;%1&#xa0;», d’autres prédictions que la source, et ce sont celles de la source qui sont affichées. Pour voir les deux, ajoutez-le de nouveau sous un nom.</translation>
    </message>
    <message>
        <source>Probability of yes</source>
        <translation>Probabilité du oui</translation>
    </message>
    <message>
        <source>Tiebreak reads JSON, CSV, Excel, Parquet, RIS, BibTeX, and the exports of PubMed, Web of Science and EndNote.</source>
        <translation>Tiebreak lit JSON, CSV, Excel, Parquet, RIS, BibTeX et les exportations de PubMed, de Web of Science et d’EndNote.</translation>
    </message>
    <message>
        <source>This is an old Office file, or one with a password. Save it in Excel as a workbook (.xlsx) without a password.</source>
        <translation>C’est un ancien fichier Office, ou un fichier protégé par mot de passe. Enregistrez-le dans Excel comme classeur (.xlsx), sans mot de passe.</translation>
    </message>
    <message>
        <source>This is a ZIP archive or an office document, but no Excel workbook. Unpack it, or save its table as .xlsx or CSV.</source>
        <translation>C’est une archive ZIP ou un document bureautique, mais pas un classeur Excel. Décompressez-le, ou enregistrez son tableau en .xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short.</source>
        <translation>Le classeur est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>No table with a header and rows was found in the workbook.</source>
        <translation>Le classeur ne contient aucun tableau avec un en-tête et des lignes.</translation>
    </message>
    <message>
        <source>The workbook has no sheet “%1”.</source>
        <translation>Le classeur n’a pas de feuille «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Only the sheet “%1” is read, though “%2” has a table too. Choose another under File &gt; Codebook, or with --sheet.</source>
        <translation>Seule la feuille «&#xa0;%1&#xa0;» est lue, bien que «&#xa0;%2&#xa0;» contienne aussi un tableau. Choisissez-en une autre dans Fichier &gt; Grille de codage, ou avec --sheet.</translation>
    </message>
    <message>
        <source>“%1” is no known encoding. Examples are UTF-8, windows-1252 and UTF-16LE.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un encodage connu. Par exemple&#xa0;: UTF-8, windows-1252 ou UTF-16LE.</translation>
    </message>
    <message>
        <source>“%1” cannot be the delimiter. Give one plain character, or “tab”.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas servir de séparateur. Donnez un seul caractère simple, ou «&#xa0;tab&#xa0;».</translation>
    </message>
    <message>
        <source>The file is not UTF-8, and was read as %1. If its letters look wrong, choose its encoding under File &gt; Codebook, or with --encoding.</source>
        <translation>Le fichier n’est pas en UTF-8, et a été lu en %1. Si ses lettres semblent fausses, choisissez son encodage dans Fichier &gt; Grille de codage, ou avec --encoding.</translation>
    </message>
    <message>
        <source>Some bytes are not valid in %1, and are shown as “�”.</source>
        <translation>Certains octets ne sont pas valides en %1, et sont affichés comme «&#xa0;�&#xa0;».</translation>
    </message>
    <message>
        <source>It was packed with “zstd --long”, and its window needs more memory than the limit of 128 MiB. Unpack it yourself first.</source>
        <translation>Il a été compressé avec «&#xa0;zstd --long&#xa0;», et sa fenêtre demande plus de mémoire que la limite de 128 Mio. Décompressez-le d’abord vous-même.</translation>
    </message>
    <message>
        <source>The record at line %1 has more than the limit of %2 different fields.</source>
        <translation>La notice de la ligne %1 dépasse la limite de %2 champs différents.</translation>
    </message>
    <message>
        <source>The last record has no end mark, so the file may be cut short.</source>
        <translation>La dernière notice n’a pas de marque de fin&#xa0;; le fichier est peut-être tronqué.</translation>
    </message>
    <message>
        <source>Skipped a BibTeX entry: a brace, a quotation mark or an equals sign is missing, or a @string is too long.</source>
        <translation>Une entrée BibTeX a été ignorée&#xa0;: il manque une accolade, un guillemet ou un signe égal, ou un @string est trop long.</translation>
    </message>
    <message>
        <source>The XML is broken here, so the rest of the file is missing: %1</source>
        <translation>Le XML est invalide ici, et la suite du fichier manque&#xa0;: %1</translation>
    </message>
    <message>
        <source>The XML declares entities of its own, which Tiebreak never expands or fetches.</source>
        <translation>Le XML déclare ses propres entités, que Tiebreak ne développe ni ne télécharge jamais.</translation>
    </message>
    <message>
        <source>At line %1 the XML is nested deeper than the limit of %2 levels.</source>
        <translation>À la ligne %1, l’imbrication du XML dépasse la limite de %2 niveaux.</translation>
    </message>
    <message>
        <source>The Parquet file is damaged: only %L1 of its %L2 rows could be read.</source>
        <translation>Le fichier Parquet est endommagé&#xa0;: seules %L1 de ses %L2 lignes ont pu être lues.</translation>
    </message>
    <message>
        <source>separated by tabs</source>
        <translation>séparé par des tabulations</translation>
    </message>
    <message>
        <source>separated by “%1”</source>
        <translation>séparé par «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>feuille «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The cache’s copy of %1 was damaged, and has been removed. Open the source again. No label is kept there.</source>
        <translation>La copie de %1 dans le cache était endommagée, et a été supprimée. Rouvrez la source. Aucune étiquette n’y est conservée.</translation>
    </message>
    <message>
        <source>More than %1 fields occur in only a few records. Those past that limit are kept, but cannot be searched, sorted or exported as columns.</source>
        <translation>Plus de %1 champs ne figurent que dans quelques notices. Ceux qui dépassent cette limite sont conservés, mais ne peuvent être ni cherchés, ni triés, ni exportés en colonnes.</translation>
    </message>
    <message>
        <source>“%1” does not hold a JSON object, so its content is not shown.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient pas d’objet JSON, et son contenu n’est donc pas affiché.</translation>
    </message>
    <message>
        <source>“%1” could be the probability of “yes”, or the model’s confidence in whichever answer “%2” holds.</source>
        <translation>«&#xa0;%1&#xa0;» peut être la probabilité du «&#xa0;oui&#xa0;», ou la confiance du modèle dans la réponse de «&#xa0;%2&#xa0;», quelle qu’elle soit.</translation>
    </message>
    <message>
        <source>“%1” is below 0.5, which is odd for the confidence in one of two answers. It may be the probability of “yes”.</source>
        <translation>«&#xa0;%1&#xa0;» est inférieur à 0,5, ce qui étonne pour la confiance dans l’une de deux réponses. C’est peut-être la probabilité du «&#xa0;oui&#xa0;».</translation>
    </message>
    <message>
        <source>New teachers: %1.</source>
        <translation>Nouveaux enseignants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>New questions: %1.</source>
        <translation>Nouvelles questions&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has no ids by which to match its records. Give it a column “%2”, as the source has.</source>
        <translation>%1 n’a pas d’identifiants pour apparier ses notices. Donnez-lui une colonne «&#xa0;%2&#xa0;», comme en a la source.</translation>
    </message>
    <message>
        <source>The labels in %1 were not added. Merge them instead.</source>
        <translation>Les étiquettes de %1 n’ont pas été ajoutées. Fusionnez-les plutôt.</translation>
    </message>
    <message>
        <source>“%1” holds only 1 and -1, and -1 is read as no decision. If it means “no”, write 0 for it.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient que 1 et -1, et -1 est lu comme une absence de décision. S’il signifie «&#xa0;non&#xa0;», remplacez-le par 0.</translation>
    </message>
    <message>
        <source>records that match %1</source>
        <translation>notices qui répondent à %1</translation>
    </message>
    <message>
        <source>%1 against %2 · %3 · n = %4</source>
        <translation>%1 contre %2 · %3 · n = %4</translation>
    </message>
    <message>
        <source>Where %1 says yes to “%2”</source>
        <translation>Quand %1 dit oui à «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Where %1 says no to “%2”</source>
        <translation>Quand %1 dit non à «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>Récupération</translation>
    </message>
    <message>
        <source>Fetch missing abstracts from OpenAlex, by sending it the records’ ids or DOIs.</source>
        <translation>Récupérer les résumés manquants auprès d’OpenAlex, en lui envoyant l’identifiant ou le DOI des notices.</translation>
    </message>
    <message>
        <source>Say what would be sent, and send nothing.</source>
        <translation>Dire ce qui serait envoyé, sans rien envoyer.</translation>
    </message>
    <message>
        <source>TIEBREAK_OPENALEX_KEY may hold your OpenAlex key, which is never stored. TIEBREAK_OPENALEX_URL
replaces https://api.openalex.org, for a mirror.</source>
        <translation>TIEBREAK_OPENALEX_KEY peut contenir votre clé OpenAlex, qui n’est jamais enregistrée. TIEBREAK_OPENALEX_URL
remplace https://api.openalex.org, pour un miroir.</translation>
    </message>
    <message>
        <source>Include the abstracts that were fetched or pasted. A blind pack always has them.</source>
        <translation>Inclure les résumés récupérés ou collés. Un lot à l’aveugle les contient toujours.</translation>
    </message>
    <message>
        <source>Did not decide</source>
        <translation>N’a pas tranché</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>must be green, red, blue or purple</source>
        <translation>doit être green, red, blue ou purple</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ni l’un ni l’autre</translation>
    </message>
    <message>
        <source>A reason also answers “%1” with %2.</source>
        <translation>Un motif répond aussi %2 à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Moi</translation>
    </message>
    <message>
        <source>My answers</source>
        <translation>Mes réponses</translation>
    </message>
    <message>
        <source>Labeled on</source>
        <translation>Étiquetée le</translation>
    </message>
    <message>
        <source>%1, taken from</source>
        <translation>%1, repris de</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>“%1” is not a day. Write 2026-01-31, today, yesterday or a weekday.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un jour. Écrivez 2026-01-31, aujourd’hui, hier ou un jour de la semaine.</translation>
    </message>
    <message>
        <source>A confidence is low, medium or high, and not “%1”.</source>
        <translation>Une confiance vaut low, medium ou high, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” belongs to a label, so it needs a curator after the @, and not “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» appartient à une étiquette&#xa0;; il faut donc un nom de personne après le @, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Only two teachers’ scores have a gap.</source>
        <translation>Seuls les scores de deux enseignants ont un écart.</translation>
    </message>
    <message>
        <source>today</source>
        <translation>aujourd’hui</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>hier</translation>
    </message>
    <message>
        <source>The teachers’ agreement</source>
        <translation>L’accord des enseignants</translation>
    </message>
    <message>
        <source>A bulk edit</source>
        <translation>Un étiquetage en bloc</translation>
    </message>
    <message numerus="yes">
        <source>This sends the OpenAlex id or the DOI of %Ln record(s) to %1. No title, label or name is sent.</source>
        <translation>
            <numerusform>L’identifiant OpenAlex ou le DOI de %Ln notice sera envoyé à %1. Aucun titre, aucune étiquette et aucun nom ne le sera.</numerusform>
            <numerusform>L’identifiant OpenAlex ou le DOI de %Ln notices sera envoyé à %1. Aucun titre, aucune étiquette et aucun nom ne le sera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your key goes with them.</source>
        <translation>Votre clé les accompagne.</translation>
    </message>
    <message>
        <source>That is more than the %L1 works that OpenAlex allows in a day.</source>
        <translation>C’est plus que les %L1 travaux qu’OpenAlex permet en une journée.</translation>
    </message>
    <message>
        <source>For so many, add a file of abstracts, with the columns “id” and “abstract”: File &gt; Add a File by Id, or “tiebreak-cli add”.</source>
        <translation>Pour un tel nombre, ajoutez un fichier de résumés, avec les colonnes «&#xa0;id&#xa0;» et «&#xa0;abstract&#xa0;»&#xa0;: Fichier &gt; Ajouter un fichier par identifiant, ou «&#xa0;tiebreak-cli add&#xa0;».</translation>
    </message>
    <message>
        <source>There is nothing to ask for, so nothing is sent.</source>
        <translation>Il n’y a rien à demander&#xa0;; rien n’est donc envoyé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) had an abstract already.</source>
        <translation>
            <numerusform>%Ln notice avait déjà un résumé.</numerusform>
            <numerusform>%Ln notices avaient déjà un résumé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) cannot be looked up, for want of an OpenAlex id or a DOI.</source>
        <translation>
            <numerusform>%Ln notice ne peut être cherchée, faute d’identifiant OpenAlex ou de DOI.</numerusform>
            <numerusform>%Ln notices ne peuvent être cherchées, faute d’identifiant OpenAlex ou de DOI.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetched %Ln abstract(s).</source>
        <translation>
            <numerusform>%Ln résumé récupéré.</numerusform>
            <numerusform>%Ln résumés récupérés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) still without one.</source>
        <translation>
            <numerusform>%Ln notice reste sans résumé.</numerusform>
            <numerusform>%Ln notices restent sans résumé.</numerusform>
        </translation>
    </message>
    <message>
        <source>What has arrived is kept, and fetching again goes on from there.</source>
        <translation>Ce qui est arrivé est conservé, et la prochaine récupération reprendra de là.</translation>
    </message>
    <message>
        <source>TIEBREAK_OPENALEX_URL must be an http or https address, with nothing after its path.</source>
        <translation>TIEBREAK_OPENALEX_URL doit être une adresse http ou https, sans rien après son chemin.</translation>
    </message>
    <message>
        <source>An OpenAlex key has no spaces or accents. Copy it again.</source>
        <translation>Une clé OpenAlex n’a ni espace ni accent. Copiez-la de nouveau.</translation>
    </message>
    <message>
        <source>%1 could not be reached (%2). Check that this computer is online.</source>
        <translation>%1 est injoignable (%2). Vérifiez que cet ordinateur est en ligne.</translation>
    </message>
    <message>
        <source>%1 did not finish its reply, in several tries. Try again later.</source>
        <translation>%1 n’a pas terminé sa réponse, malgré plusieurs essais. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>%1 is out of order (HTTP %2), in several tries. Try again later.</source>
        <translation>%1 est en panne (HTTP %2), malgré plusieurs essais. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>%1 keeps asking for a pause (HTTP 429). Try again in a few minutes.</source>
        <translation>%1 demande sans cesse une pause (HTTP 429). Réessayez dans quelques minutes.</translation>
    </message>
    <message>
        <source>Today’s allowance at %1 is spent (HTTP 429). It is renewed in %2 h %3 min, and a free key makes it ten times as large.</source>
        <translation>Le quota du jour chez %1 est épuisé (HTTP 429). Il sera renouvelé dans %2 h %3 min, et une clé gratuite le multiplie par dix.</translation>
    </message>
    <message>
        <source>%1 did not accept the key (HTTP 401). Check it, or do without one.</source>
        <translation>%1 n’a pas accepté la clé (HTTP 401). Vérifiez-la, ou passez-vous-en.</translation>
    </message>
    <message>
        <source>%1 points to another address (HTTP %2), to which nothing was sent. Your network may want you to sign in.</source>
        <translation>%1 renvoie à une autre adresse (HTTP %2), à laquelle rien n’a été envoyé. Votre réseau vous demande peut-être de vous identifier.</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2).</source>
        <translation>%1 a refusé la demande (HTTP %2).</translation>
    </message>
    <message>
        <source>The reply of %1 is not a list of works. Your network may want you to sign in.</source>
        <translation>La réponse de %1 n’est pas une liste de travaux. Votre réseau vous demande peut-être de vous identifier.</translation>
    </message>
    <message>
        <source>The reply of %1 is larger than %2 MiB.</source>
        <translation>La réponse de %1 dépasse %2 Mio.</translation>
    </message>
    <message>
        <source>An abstract may have at most %L1 characters.</source>
        <translation>Un résumé peut compter au plus %L1 caractères.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 h</translation>
    </message>
    <message>
        <source>%1 s a record</source>
        <translation>%1 s par notice</translation>
    </message>
    <message>
        <source>about %1 to go, at %2</source>
        <translation>encore %1 environ, à %2</translation>
    </message>
    <message>
        <source>%1 did not decide</source>
        <translation>%1 n’a pas tranché</translation>
    </message>
    <message>
        <source>My labels</source>
        <translation>Mes étiquettes</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Has a note</source>
        <translation>A une note</translation>
    </message>
    <message>
        <source>This study has no instructions yet. Edit adds them, with definitions and examples.</source>
        <translation>Cette étude n’a pas encore de consignes. Modifier permet d’en ajouter, avec des définitions et des exemples.</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Surlignages</translation>
    </message>
    <message>
        <source>Abstract from OpenAlex, fetched on %1.</source>
        <translation>Résumé d’OpenAlex, récupéré le %1.</translation>
    </message>
    <message>
        <source>Abstract entered by hand on %1.</source>
        <translation>Résumé saisi à la main le %1.</translation>
    </message>
    <message>
        <source>Abstract entered by %1 on %2.</source>
        <translation>Résumé saisi par %1 le %2.</translation>
    </message>
    <message>
        <source>OpenAlex has no abstract for this work.</source>
        <translation>OpenAlex n’a pas de résumé pour ce travail.</translation>
    </message>
    <message>
        <source>The numbered choices</source>
        <translation>Les choix numérotés</translation>
    </message>
    <message>
        <source>In a list of classes, type a few letters and press Enter. A digit takes that teacher’s answer, or without teachers the class with that number.</source>
        <translation>Dans une liste de classes, tapez quelques lettres puis Entrée. Un chiffre reprend la réponse de cet enseignant ou, sans enseignant, la classe qui porte ce numéro.</translation>
    </message>
    <message>
        <source>Your own labels</source>
        <translation>Vos propres étiquettes</translation>
    </message>
    <message>
        <source>An answer was taken from a teacher</source>
        <translation>Une réponse a été reprise d’un enseignant</translation>
    </message>
    <message>
        <source>There are no predictions yet. File &gt; Add a File by Id brings them in.</source>
        <translation>Il n’y a pas encore de prédictions. Fichier &gt; Ajouter un fichier par identifiant les apporte.</translation>
    </message>
    <message>
        <source>Answer taken</source>
        <translation>Réponse reprise</translation>
    </message>
    <message>
        <source>%1 rules it out</source>
        <translation>%1 l’écarte</translation>
    </message>
    <message>
        <source>Not: %1</source>
        <translation>Pas&#xa0;: %1</translation>
    </message>
    <message>
        <source>the score of %1</source>
        <translation>le score de %1</translation>
    </message>
    <message>
        <source>Raised by: %1</source>
        <translation>Mise en avant par&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing in this record raised it.</source>
        <translation>Rien dans cette notice ne l’a mise en avant.</translation>
    </message>
    <message>
        <source>Until you find a positive, there are no words to learn from.</source>
        <translation>Tant que vous n’avez pas trouvé de notice positive, il n’y a pas de mots à apprendre.</translation>
    </message>
    <message>
        <source>Until you find a positive, the matches of your starting search come first.</source>
        <translation>Tant que vous n’avez pas trouvé de notice positive, les résultats de votre recherche de départ passent en premier.</translation>
    </message>
    <message>
        <source>%1 found in %2 read</source>
        <translation>%1 trouvées sur %2 lues</translation>
    </message>
    <message>
        <source>Records read</source>
        <translation>Notices lues</translation>
    </message>
    <message>
        <source>Positives found</source>
        <translation>Positives trouvées</translation>
    </message>
    <message>
        <source>These records have no text to learn from, in “%1” or in “%2”.</source>
        <translation>Ces notices n’ont aucun texte dont apprendre, ni dans «&#xa0;%1&#xa0;» ni dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No record is labeled as “%1” yet, and no teacher scores it. Label one that is, or give --start-search.</source>
        <translation>Aucune notice n’est encore étiquetée «&#xa0;%1&#xa0;», et aucun enseignant n’a de score pour cette classe. Étiquetez-en une, ou donnez --start-search.</translation>
    </message>
    <message>
        <source>“%1” has only one class here. A replay needs both positives and negatives.</source>
        <translation>«&#xa0;%1&#xa0;» n’a qu’une classe ici. Une simulation demande des notices positives et des négatives.</translation>
    </message>
    <message>
        <source>There is no record “%1” to start from.</source>
        <translation>Il n’y a pas de notice «&#xa0;%1&#xa0;» par laquelle commencer.</translation>
    </message>
    <message>
        <source>No teacher scores “%1”.</source>
        <translation>Aucun enseignant n’a de score pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Every record of this view has been read.</source>
        <translation>Toutes les notices de cette vue ont été lues.</translation>
    </message>
    <message>
        <source>You can stop: with %1 confidence, at least %2 of the positives have been found.</source>
        <translation>Vous pouvez arrêter&#xa0;: avec une confiance de %1, au moins %2 des notices positives sont trouvées.</translation>
    </message>
    <message>
        <source>It cannot tell yet when to stop, because the queue has found no positive.</source>
        <translation>Impossible de dire encore quand arrêter&#xa0;: la file n’a trouvé aucune notice positive.</translation>
    </message>
    <message numerus="yes">
        <source>Too early to stop at %1 recall: that would take %Ln more record(s) without a find.</source>
        <translation>
            <numerusform>Trop tôt pour arrêter à %1 de rappel&#xa0;: il faudrait encore %Ln notice sans trouvaille.</numerusform>
            <numerusform>Trop tôt pour arrêter à %1 de rappel&#xa0;: il faudrait encore %Ln notices sans trouvaille.</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 takes a number above 0 and up to 1, such as 0.95.</source>
        <translation>--%1 prend un nombre supérieur à 0 et au plus égal à 1, comme 0.95.</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Of %1 records, %2 are positive. It took %3 to find 95% of them.</source>
        <translation>Sur %1 notices, %2 sont positives. Il a fallu en lire %3 pour en trouver 95&#xa0;%.</translation>
    </message>
    <message>
        <source>The rule allowed stopping after %1, with a recall of %2.</source>
        <translation>La règle permettait d’arrêter après %1, avec un rappel de %2.</translation>
    </message>
    <message>
        <source>The rule did not allow stopping before the end.</source>
        <translation>La règle n’a pas permis d’arrêter avant la fin.</translation>
    </message>
    <message>
        <source>Print the unread records, with those most likely to be in a class first.</source>
        <translation>Afficher les notices non lues, en commençant par les plus susceptibles d’appartenir à une classe.</translation>
    </message>
    <message>
        <source>The flag or question.class to look for. Required.</source>
        <translation>L’indicateur ou la question.classe à chercher. Obligatoire.</translation>
    </message>
    <message>
        <source>Until a positive is labeled, put the matches of this query first.</source>
        <translation>Tant qu’aucune notice n’est étiquetée positive, placer en tête les résultats de cette requête.</translation>
    </message>
    <message>
        <source>Replay the queue “Most likely next” on records whose answers are known.</source>
        <translation>Simuler la file «&#xa0;Les plus probables d’abord&#xa0;» sur des notices dont les réponses sont connues.</translation>
    </message>
    <message>
        <source>The field that says yes for a positive and no for a negative. Required.</source>
        <translation>Le champ qui dit oui pour une notice positive et non pour une négative. Obligatoire.</translation>
    </message>
    <message>
        <source>The ids to read first. By default, one positive and one negative at random.</source>
        <translation>Les identifiants à lire en premier. Par défaut, une notice positive et une négative, au hasard.</translation>
    </message>
    <message>
        <source>The same seed draws the same two.</source>
        <translation>La même graine tire les deux mêmes.</translation>
    </message>
    <message>
        <source>The stopping rule’s target. By default, 0.95.</source>
        <translation>La cible de la règle d’arrêt. Par défaut, 0.95.</translation>
    </message>
    <message>
        <source>The stopping rule’s confidence. By default, 0.95.</source>
        <translation>La confiance de la règle d’arrêt. Par défaut, 0.95.</translation>
    </message>
    <message>
        <source>Use the teachers’ scores as well as the text.</source>
        <translation>Utiliser les scores des enseignants en plus du texte.</translation>
    </message>
    <message>
        <source>The flag or question.class whose scores those are.</source>
        <translation>L’indicateur ou la question.classe dont ce sont les scores.</translation>
    </message>
    <message>
        <source>Screening by the most likely next: %1</source>
        <translation>Tri par les plus probables d’abord&#xa0;: %1</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Read in the queue’s order</source>
        <translation>Lues dans l’ordre de la file</translation>
    </message>
    <message>
        <source>Read outside the queue</source>
        <translation>Lues hors de la file</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>Non lues</translation>
    </message>
    <message>
        <source>Recall target</source>
        <translation>Rappel visé</translation>
    </message>
    <message>
        <source>Records were ranked again after each label, by a linear support vector machine on their words and by any teachers’ scores that the labels bore out. The test is that of Callaghan and Müller-Hansen (2020). It counts only the records that were read in the queue’s order, and assumes that this order is no worse than a random one and that the labels are right.</source>
        <translation>Les notices ont été reclassées après chaque étiquette, par une machine à vecteurs de support linéaire sur leurs mots et par les scores des enseignants que les étiquettes confirmaient. Le test est celui de Callaghan et Müller-Hansen (2020). Il ne compte que les notices lues dans l’ordre de la file, et suppose que cet ordre n’est pas pire qu’un ordre aléatoire et que les étiquettes sont justes.</translation>
    </message>
    <message>
        <source>%1 (outside this queue, %2 in %3)</source>
        <translation>%1 (hors de cette file, %2 sur %3)</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is neither yes nor no in %Ln record(s), such as the one with the id %2. Give another field, or leave them out with --where.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» n’est ni oui ni non dans %Ln notice, d’identifiant %2. Donnez un autre champ, ou écartez-la avec --where.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» n’est ni oui ni non dans %Ln notices, dont celle d’identifiant %2. Donnez un autre champ, ou écartez-les avec --where.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Before you stop, read the %Ln record(s) that you skipped or marked for later. The queue goes there next.</source>
        <translation>
            <numerusform>Avant d’arrêter, lisez la notice (%Ln) passée ou remise à plus tard. La file y mène ensuite.</numerusform>
            <numerusform>Avant d’arrêter, lisez les %Ln notices passées ou remises à plus tard. La file y mène ensuite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With so few positives so far, one miss would put recall below %1. Stopping would take %Ln more record(s) without a find: nearly all.</source>
        <translation>
            <numerusform>Avec si peu de positives pour l’instant, un oubli mettrait le rappel sous %1. Il faudrait encore %Ln notice sans trouvaille&#xa0;: presque tout.</numerusform>
            <numerusform>Avec si peu de positives pour l’instant, un oubli mettrait le rappel sous %1. Il faudrait encore %Ln notices sans trouvaille&#xa0;: presque tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting search</source>
        <translation>Recherche de départ</translation>
    </message>
    <message>
        <source>Positives found in the queue</source>
        <translation>Positives trouvées dans la file</translation>
    </message>
    <message>
        <source>Positives found outside it</source>
        <translation>Positives trouvées en dehors</translation>
    </message>
    <message>
        <source>p-value of “recall is below the target”</source>
        <translation>Valeur p de «&#xa0;le rappel est inférieur à la cible&#xa0;»</translation>
    </message>
    <message>
        <source>Melded gamma</source>
        <translation>Gamma fusionné</translation>
    </message>
    <message>
        <source>%1 (%2 in the frame)</source>
        <translation>%1 (%2 dans la base de sondage)</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>With a final answer</source>
        <translation>Avec réponse finale</translation>
    </message>
    <message>
        <source>Weight used</source>
        <translation>Poids utilisé</translation>
    </message>
    <message>
        <source>That is every record, so there will be no sampling error.</source>
        <translation>Ce sont toutes les notices&#xa0;: il n’y aura pas d’erreur d’échantillonnage.</translation>
    </message>
    <message>
        <source>For a class with half of the records, expect a 95% interval about %1 points wide.</source>
        <translation>Pour une classe qui réunit la moitié des notices, attendez-vous à un intervalle à 95&#xa0;% large d’environ %1 points.</translation>
    </message>
    <message>
        <source>If the class is as common as the scores say (%1), expect a 95% interval of about %2 to %3, which is %4 points wide.</source>
        <translation>Si la classe est aussi fréquente que le disent les scores (%1), attendez-vous à un intervalle à 95&#xa0;% d’environ %2 à %3, soit %4 points de large.</translation>
    </message>
    <message>
        <source>Beyond chance</source>
        <translation>Au-delà du hasard</translation>
    </message>
    <message>
        <source>What %1 broke</source>
        <translation>Ce que %1 a dégradé</translation>
    </message>
    <message>
        <source>Mistakes of %1</source>
        <translation>Erreurs de %1</translation>
    </message>
    <message>
        <source>%1 (score %2)</source>
        <translation>%1 (score de %2)</translation>
    </message>
    <message>
        <source>%1 says %2, and the label is “%3”.</source>
        <translation>%1 dit %2, et l’étiquette est «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>The most confident mistakes come first. They are also the likeliest wrong labels.</source>
        <translation>Les erreurs les plus assurées viennent d’abord. Ce sont aussi les étiquettes les plus douteuses.</translation>
    </message>
    <message>
        <source>No record matches the search.</source>
        <translation>Aucune notice ne correspond à la recherche.</translation>
    </message>
    <message>
        <source>No labeled record has an answer to “%1” from every one of these raters.</source>
        <translation>Aucune notice étiquetée n’a de réponse à «&#xa0;%1&#xa0;» de chacun de ces évaluateurs.</translation>
    </message>
    <message>
        <source>%1 has no answer to “%2” in these records.</source>
        <translation>%1 n’a pas de réponse à «&#xa0;%2&#xa0;» dans ces notices.</translation>
    </message>
    <message>
        <source>%1 has no threshold here, so it gives scores but no answers.</source>
        <translation>%1 n’a pas de seuil ici&#xa0;: il donne des scores, mais pas de réponses.</translation>
    </message>
    <message>
        <source>%1 answered none of these records.</source>
        <translation>%1 n’a répondu pour aucune de ces notices.</translation>
    </message>
    <message>
        <source>There is no teacher or model to evaluate. Add a file of predictions, or name their fields in the codebook.</source>
        <translation>Il n’y a ni enseignant ni modèle à évaluer. Ajoutez un fichier de prédictions, ou nommez leurs champs dans la grille de codage.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln notice</numerusform>
            <numerusform>%Ln notices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) of %1</source>
        <translation>
            <numerusform>%Ln notice sur %1</numerusform>
            <numerusform>%Ln notices sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The figures rest on %1, with the answers of %2 as the truth.</source>
        <translation>Les chiffres reposent sur %1, avec les réponses de %2 pour vérité.</translation>
    </message>
    <message>
        <source>The figures rest on %1, with the labels that came with the file.</source>
        <translation>Les chiffres reposent sur %1, avec les étiquettes venues du fichier.</translation>
    </message>
    <message>
        <source>The figures rest on %1, with curators’ answers.</source>
        <translation>Les chiffres reposent sur %1, avec les réponses des réviseurs.</translation>
    </message>
    <message>
        <source>The figures rest on %1: %2 with the file’s label, and %3 with a curator’s answer.</source>
        <translation>Les chiffres reposent sur %1&#xa0;: %2 avec l’étiquette du fichier, et %3 avec la réponse d’un réviseur.</translation>
    </message>
    <message>
        <source>That is a machine too, so the figures say how alike they are, not who is right.</source>
        <translation>C’est aussi une machine&#xa0;: les chiffres disent à quel point ils se ressemblent, pas qui a raison.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) from a drawn sample: they are not weighted here, so report the sample’s estimates instead.</source>
        <translation>
            <numerusform>%Ln étiquette issue d’un échantillon, sans pondération ici&#xa0;: rapportez plutôt les estimations de l’échantillon.</numerusform>
            <numerusform>%Ln étiquettes issues d’un échantillon, sans pondération ici&#xa0;: rapportez plutôt les estimations de l’échantillon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Curators took %Ln answer(s) from a teacher, which flatters it.</source>
        <translation>
            <numerusform>Les réviseurs ont repris %Ln réponse d’un enseignant, ce qui le flatte.</numerusform>
            <numerusform>Les réviseurs ont repris %Ln réponses d’un enseignant, ce qui le flatte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the class</source>
        <translation>%1 de la classe</translation>
    </message>
    <message>
        <source>At this threshold</source>
        <translation>À ce seuil</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvées</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manquées</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fausses alertes</translation>
    </message>
    <message>
        <source>%1 of those read</source>
        <translation>%1 des lues</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>À lire</translation>
    </message>
    <message>
        <source>%1 of all</source>
        <translation>%1 du total</translation>
    </message>
    <message>
        <source>Left unread</source>
        <translation>Non lues</translation>
    </message>
    <message>
        <source>Reading only from a score of %1 up misses %2 of the %3 in the class, and saves %4 of the reading.</source>
        <translation>Ne lire qu’à partir d’un score de %1 en manque %2 sur les %3 de la classe, et épargne %4 de la lecture.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>False alarm rate</source>
        <translation>Taux de fausses alertes</translation>
    </message>
    <message>
        <source>no answers: it answered none of the labeled records</source>
        <translation>sans réponse&#xa0;: il n’a répondu pour aucune notice étiquetée</translation>
    </message>
    <message>
        <source>never chosen: it gave this answer to no record here</source>
        <translation>jamais choisie&#xa0;: il n’a donné cette réponse pour aucune notice</translation>
    </message>
    <message>
        <source>no record: none here is labeled with this class</source>
        <translation>aucune notice&#xa0;: aucune n’est étiquetée avec cette classe</translation>
    </message>
    <message>
        <source>no other class: every record here is labeled with this one</source>
        <translation>classe unique&#xa0;: toutes les notices sont étiquetées avec celle-ci</translation>
    </message>
    <message>
        <source>no scores: it gives none for these records</source>
        <translation>sans scores&#xa0;: il n’en donne pas pour ces notices</translation>
    </message>
    <message>
        <source>too few scores: this takes a score for every class of a record</source>
        <translation>scores incomplets&#xa0;: il faut un score pour chaque classe d’une notice</translation>
    </message>
    <message>
        <source>by class only: a record can have several classes, so choose one</source>
        <translation>par classe&#xa0;: une notice peut avoir plusieurs classes, choisissez-en une</translation>
    </message>
    <message>
        <source>“%1” cannot be evaluated against itself.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être évalué contre lui-même.</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>Perte log.</translation>
    </message>
    <message>
        <source>Brier score</source>
        <translation>Score de Brier</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Erreur de calibration</translation>
    </message>
    <message>
        <source>The mean of the classes’ F1, in which a rare class counts as much as a common one. Higher is better.</source>
        <translation>La moyenne des F1 des classes, où une classe rare compte autant qu’une fréquente. Plus haut est meilleur.</translation>
    </message>
    <message>
        <source>It punishes confident mistakes most. Lower is better.</source>
        <translation>Elle punit surtout les erreurs assurées. Plus bas est meilleur.</translation>
    </message>
    <message>
        <source>The mean squared error of the scores. Lower is better.</source>
        <translation>L’erreur quadratique moyenne des scores. Plus bas est meilleur.</translation>
    </message>
    <message>
        <source>How far its highest score is from the share that it gets right. Lower is better.</source>
        <translation>L’écart entre son score le plus haut et sa part de bonnes réponses. Plus bas est meilleur.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>ROC AUC</source>
        <translation>Aire ROC</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>Précision moyenne</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Score le plus haut</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Score moyen</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>Part juste</translation>
    </message>
    <message>
        <source>Calibration is measured for one class at a time. Choose one of this question’s classes.</source>
        <translation>La calibration se mesure pour une classe à la fois. Choisissez une des classes de cette question.</translation>
    </message>
    <message>
        <source>%1 has no scores for these records, so there is no calibration to show.</source>
        <translation>%1 n’a pas de scores pour ces notices&#xa0;: il n’y a pas de calibration à montrer.</translation>
    </message>
    <message>
        <source>The highest score of %1 is %2 on average, and that class is right %3 of the time.</source>
        <translation>Le score le plus haut de %1 est de %2 en moyenne, et cette classe est la bonne dans %3 des cas.</translation>
    </message>
    <message>
        <source>%1 is right on %2 of the records</source>
        <translation>%1 a raison sur %2 des notices</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The figures from the scores of %1 rest on the %2 records that have them.</source>
        <translation>Les chiffres tirés des scores de %1 reposent sur les %2 notices qui en ont.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Corrigées</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Dégradées</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Solde</translation>
    </message>
    <message>
        <source>McNemar’s p</source>
        <translation>p de McNemar</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be compared, as one of them answered none of these records.</source>
        <translation>%1 et %2 ne peuvent pas être comparés, car l’un d’eux n’a répondu pour aucune de ces notices.</translation>
    </message>
    <message>
        <source>%1 and %2 are right on the same records.</source>
        <translation>%1 et %2 ont raison sur les mêmes notices.</translation>
    </message>
    <message>
        <source>Chance could explain the difference between %1 and %2 (McNemar’s test, p %3).</source>
        <translation>Le hasard peut expliquer l’écart entre %1 et %2 (test de McNemar, p %3).</translation>
    </message>
    <message>
        <source>%1 beats %2 by more than chance (McNemar’s test, p %3).</source>
        <translation>%1 dépasse %2 au-delà du hasard (test de McNemar, p %3).</translation>
    </message>
    <message>
        <source>Against %1, %2 fixes %3 and breaks %4.</source>
        <translation>Par rapport à %1, %2 en corrige %3 et en dégrade %4.</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Vraie classe</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>none drawn: the sample has no record of this group</source>
        <translation>aucune tirée&#xa0;: l’échantillon n’a aucune notice de ce groupe</translation>
    </message>
    <message>
        <source>exact: every record that could count was coded, so there is no sampling error</source>
        <translation>exact&#xa0;: toutes les notices qui pouvaient compter sont codées, il n’y a donc pas d’erreur d’échantillonnage</translation>
    </message>
    <message>
        <source>no final answer: no such record has one</source>
        <translation>sans réponse finale&#xa0;: aucune de ces notices n’en a</translation>
    </message>
    <message>
        <source>stratum not coded: no record has a final answer in %1</source>
        <translation>strate non codée&#xa0;: aucune notice n’a de réponse finale dans %1</translation>
    </message>
    <message>
        <source>no answers: it decided none of the coded records</source>
        <translation>sans réponse&#xa0;: il n’a tranché pour aucune notice codée</translation>
    </message>
    <message>
        <source>none found: no coded record is in the class</source>
        <translation>aucun cas&#xa0;: aucune notice codée n’est dans la classe</translation>
    </message>
    <message>
        <source>no others: every coded record is in the class</source>
        <translation>aucune autre&#xa0;: toutes les notices codées sont dans la classe</translation>
    </message>
    <message>
        <source>never said yes: it said yes to no coded record</source>
        <translation>jamais oui&#xa0;: il n’a dit oui pour aucune notice codée</translation>
    </message>
    <message>
        <source>too few answers: a stratum has only one final answer, which also makes the 95% interval provisional</source>
        <translation>trop peu de réponses&#xa0;: une strate n’a qu’une réponse finale, ce qui rend aussi l’intervalle à 95&#xa0;% provisoire</translation>
    </message>
    <message>
        <source>no variation: the coded records are all alike within each stratum, so the error cannot be estimated this way</source>
        <translation>sans variation&#xa0;: les notices codées sont toutes pareilles dans chaque strate, l’erreur ne peut donc pas être estimée ainsi</translation>
    </message>
    <message>
        <source>size not known: the records of this group in the frame cannot be counted</source>
        <translation>taille inconnue&#xa0;: les notices de ce groupe dans la base de sondage ne peuvent pas être comptées</translation>
    </message>
    <message>
        <source>one coder: agreement takes two</source>
        <translation>un seul codeur&#xa0;: il en faut deux pour un accord</translation>
    </message>
    <message>
        <source>no pairs: no record has two answers to compare</source>
        <translation>aucune paire&#xa0;: aucune notice n’a deux réponses à comparer</translation>
    </message>
    <message>
        <source>one class only: no other was ever chosen, so chance would agree just as well</source>
        <translation>une seule classe&#xa0;: aucune autre n’a été choisie, le hasard s’accorderait donc aussi bien</translation>
    </message>
    <message>
        <source>with an abstract</source>
        <translation>avec un résumé</translation>
    </message>
    <message>
        <source>Has an abstract</source>
        <translation>A un résumé</translation>
    </message>
    <message>
        <source>with %1 “%2”</source>
        <translation>avec %1 «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>with no abstract</source>
        <translation>sans résumé</translation>
    </message>
    <message>
        <source>with no value for %1</source>
        <translation>sans valeur pour %1</translation>
    </message>
    <message>
        <source>with %1 %2</source>
        <translation>avec %1 %2</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>sous %1</translation>
    </message>
    <message>
        <source>from %1 to under %2</source>
        <translation>de %1 à moins de %2</translation>
    </message>
    <message>
        <source>from %1 up</source>
        <translation>à partir de %1</translation>
    </message>
    <message>
        <source>Records %1 and %2</source>
        <translation>Notices %1 et %2</translation>
    </message>
    <message>
        <source>Records %1</source>
        <translation>Notices %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3 differ, against %4 elsewhere.</source>
        <translation>%1&#xa0;: %2 des %3 diffèrent, contre %4 ailleurs.</translation>
    </message>
    <message>
        <source>These are too few records to look for groups in.</source>
        <translation>Il y a trop peu de notices pour y chercher des groupes.</translation>
    </message>
    <message>
        <source>No group of records stands out by more than chance would explain.</source>
        <translation>Aucun groupe de notices ne ressort plus que le hasard ne l’expliquerait.</translation>
    </message>
    <message>
        <source>Many groups were tried, so each is a place to look, not a finding.</source>
        <translation>Beaucoup de groupes ont été essayés&#xa0;: chacun est une piste, pas un résultat.</translation>
    </message>
    <message>
        <source>no record</source>
        <translation>aucune notice</translation>
    </message>
    <message>
        <source>only for two raters</source>
        <translation>seulement pour deux évaluateurs</translation>
    </message>
    <message>
        <source>--interval is melded or korn-graubard.</source>
        <translation>--interval vaut melded ou korn-graubard.</translation>
    </message>
    <message>
        <source>The 95% interval that leads in tables: melded (the default) or korn-graubard.</source>
        <translation>L’intervalle à 95&#xa0;% mis en avant dans les tableaux&#xa0;: melded (par défaut) ou korn-graubard.</translation>
    </message>
    <message>
        <source>--recall takes a share above 0 and up to 1, such as 0.95.</source>
        <translation>--recall attend une part supérieure à 0 et d’au plus 1, comme 0.95.</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>--changes compares two raters. Name them with --raters, the older first.</source>
        <translation>--changes compare deux évaluateurs. Nommez-les avec --raters, le plus ancien d’abord.</translation>
    </message>
    <message>
        <source>“estimate --sample %1” gives the weighted estimates.</source>
        <translation>«&#xa0;estimate --sample %1&#xa0;» donne les estimations pondérées.</translation>
    </message>
    <message>
        <source>Measure each teacher against the reference labels.</source>
        <translation>Mesurer chaque enseignant contre les étiquettes de référence.</translation>
    </message>
    <message>
        <source>Whose answers count as right. By default “reference”: the final answer, or else the file’s label.</source>
        <translation>Celui dont les réponses font foi. Par défaut «&#xa0;reference&#xa0;»&#xa0;: la réponse finale, sinon l’étiquette du fichier.</translation>
    </message>
    <message>
        <source>Evaluate these instead of the teachers. Two are also compared, from the first to the second.</source>
        <translation>Évaluer ceux-ci au lieu des enseignants. S’ils sont deux, ils sont aussi comparés, du premier au second.</translation>
    </message>
    <message>
        <source>For a flag or one class, find the threshold with this recall. By default, 0.95.</source>
        <translation>Pour une question oui ou non, ou une classe, trouver le seuil qui a ce rappel. Par défaut, 0.95.</translation>
    </message>
    <message>
        <source>Also show what the second rater fixed and broke, by class and by group.</source>
        <translation>Montrer aussi ce que le second évaluateur a corrigé et dégradé, par classe et par groupe.</translation>
    </message>
    <message>
        <source>--with-samples and --without-taken go with --preset training.</source>
        <translation>--with-samples et --without-taken vont avec --preset training.</translation>
    </message>
    <message>
        <source>The only preset is “training”.</source>
        <translation>Le seul préréglage est «&#xa0;training&#xa0;».</translation>
    </message>
    <message>
        <source>Only the records that curators labeled were split. With --preset training, the file’s own labels count too.</source>
        <translation>Seules les notices étiquetées par des réviseurs ont été réparties. Avec --preset training, les étiquettes du fichier comptent aussi.</translation>
    </message>
    <message>
        <source>“training” writes only the id, the text and each question’s reference label.</source>
        <translation>«&#xa0;training&#xa0;» n’écrit que l’identifiant, le texte et l’étiquette de référence de chaque question.</translation>
    </message>
    <message>
        <source>Keep the records of audit samples, and their duplicates, in a training set.</source>
        <translation>Garder les notices des échantillons d’audit, et leurs doublons, dans un jeu d’entraînement.</translation>
    </message>
    <message>
        <source>Leave the answers that were taken from a teacher out of a training set.</source>
        <translation>Écarter d’un jeu d’entraînement les réponses reprises d’un enseignant.</translation>
    </message>
    <message>
        <source>Write the review’s findings and figures as one HTML or PDF file.</source>
        <translation>Écrire les résultats et les chiffres de la révision dans un fichier HTML ou PDF.</translation>
    </message>
    <message>
        <source>--dry-run goes with --size or --draw.</source>
        <translation>--dry-run va avec --size ou --draw.</translation>
    </message>
    <message>
        <source>Show the allocation and the interval to expect from it, and draw nothing.</source>
        <translation>Montrer la répartition et l’intervalle à en attendre, sans rien tirer.</translation>
    </message>
    <message>
        <source>--raters takes two names, separated by a comma.</source>
        <translation>--raters attend deux noms, séparés par une virgule.</translation>
    </message>
    <message>
        <source>That could be chance.</source>
        <translation>Ce peut être le hasard.</translation>
    </message>
    <message>
        <source>Find the groups of records in which two raters differ most.</source>
        <translation>Trouver les groupes de notices où deux évaluateurs diffèrent le plus.</translation>
    </message>
    <message>
        <source>Two raters, such as a teacher and “reference”, separated by a comma. Required.</source>
        <translation>Deux évaluateurs, comme un enseignant et «&#xa0;reference&#xa0;», séparés par une virgule. Obligatoire.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Records by class</source>
        <translation>Notices par classe</translation>
    </message>
    <message>
        <source>A label is the curators’ final answer, or else the label that the source came with. An unanswered question is an empty cell or `null`. Several classes are joined by “; ”, and no class is `none`; in JSON they are a list. The text is the title followed by the abstract.</source>
        <translation>Une étiquette est la réponse finale des réviseurs, sinon celle qui venait avec la source. Une question sans réponse est une cellule vide ou `null`. Plusieurs classes sont jointes par «&#xa0;;&#xa0;», et l’absence de classe s’écrit `none`&#xa0;; en JSON, elles forment une liste. Le texte est le titre suivi du résumé.</translation>
    </message>
    <message>
        <source>the labeled records as %1:%2:%3, with seed %4, stratified by the answer to %5. Duplicates are on one side</source>
        <translation>les notices étiquetées selon %1:%2:%3, avec la graine %4, stratifiées par la réponse à %5. Les doublons sont d’un même côté</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln record(s) with no label.</source>
        <translation>
            <numerusform>Écarté&#xa0;: %Ln notice sans étiquette.</numerusform>
            <numerusform>Écarté&#xa0;: %Ln notices sans étiquette.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Included: %Ln record(s) of an audit sample, or duplicates of one. That audit cannot judge a model that is trained on them.</source>
        <translation>
            <numerusform>Inclus&#xa0;: %Ln notice d’un échantillon d’audit, doublons compris. Cet audit ne peut pas juger un modèle ainsi entraîné.</numerusform>
            <numerusform>Inclus&#xa0;: %Ln notices d’un échantillon d’audit, doublons compris. Cet audit ne peut pas juger un modèle ainsi entraîné.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln record(s) of an audit sample, or duplicates of one.</source>
        <translation>
            <numerusform>Écarté&#xa0;: %Ln notice d’un échantillon d’audit, doublons compris.</numerusform>
            <numerusform>Écarté&#xa0;: %Ln notices d’un échantillon d’audit, doublons compris.</numerusform>
        </translation>
    </message>
    <message>
        <source>No answer was taken from a teacher.</source>
        <translation>Aucune réponse n’a été reprise d’un enseignant.</translation>
    </message>
    <message numerus="yes">
        <source>Included: %Ln answer(s) taken from a teacher.</source>
        <translation>
            <numerusform>Inclus&#xa0;: %Ln réponse reprise d’un enseignant.</numerusform>
            <numerusform>Inclus&#xa0;: %Ln réponses reprises d’un enseignant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln answer(s) taken from a teacher.</source>
        <translation>
            <numerusform>Écarté&#xa0;: %Ln réponse reprise d’un enseignant.</numerusform>
            <numerusform>Écarté&#xa0;: %Ln réponses reprises d’un enseignant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text is empty in %Ln record(s).</source>
        <translation>
            <numerusform>Le texte est vide dans %Ln notice.</numerusform>
            <numerusform>Le texte est vide dans %Ln notices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An apostrophe goes before %Ln text(s) that a spreadsheet would run as a formula. JSON Lines and Parquet add none.</source>
        <translation>
            <numerusform>Une apostrophe précède %Ln texte qu’un tableur exécuterait comme une formule. JSON Lines et Parquet n’en ajoutent pas.</numerusform>
            <numerusform>Une apostrophe précède %Ln textes qu’un tableur exécuterait comme une formule. JSON Lines et Parquet n’en ajoutent pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>pandas reads the class “%1” as missing, unless it is given keep_default_na=False.</source>
        <translation>pandas lit la classe «&#xa0;%1&#xa0;» comme manquante, sauf avec keep_default_na=False.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validation</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>A training set is written as CSV, Excel, Parquet or JSON.</source>
        <translation>Un jeu d’entraînement s’écrit en CSV, Excel, Parquet ou JSON.</translation>
    </message>
    <message>
        <source>A PDF is made by the program %1, which failed: %2</source>
        <translation>Un PDF est produit par le programme %1, qui a échoué&#xa0;: %2</translation>
    </message>
    <message>
        <source>Where it differs most from the reference:</source>
        <translation>Là où il diffère le plus de la référence&#xa0;:</translation>
    </message>
    <message>
        <source>The weakest spot of %1 against the reference: %2</source>
        <translation>Le point le plus faible de %1 face à la référence&#xa0;: %2</translation>
    </message>
    <message>
        <source>On “%1”, %2</source>
        <translation>Pour «&#xa0;%1&#xa0;», %2</translation>
    </message>
    <message>
        <source>The teachers against the reference: %1</source>
        <translation>Les enseignants face à la référence&#xa0;: %1</translation>
    </message>
    <message>
        <source>The reference is the curators’ final answer, or else the label that the file came with. Every record counts once, and the intervals are Wilson’s.</source>
        <translation>La référence est la réponse finale des réviseurs, sinon l’étiquette venue du fichier. Chaque notice compte une fois, et les intervalles sont ceux de Wilson.</translation>
    </message>
    <message>
        <source>Screening for “%1”: %2. %3</source>
        <translation>Tri pour «&#xa0;%1&#xa0;»&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>Each record was in the first stratum whose definition it met.</source>
        <translation>Chaque notice était dans la première strate dont elle remplissait la définition.</translation>
    </message>
    <message>
        <source>Standard errors were linearized, with a finite-population correction, and the 95% intervals are those of Korn and Graubard. Where the sample showed no variation, we instead melded Fay–Feuer gamma limits for the two weighted totals.</source>
        <translation>Les erreurs types ont été linéarisées, avec une correction pour population finie, et les intervalles à 95&#xa0;% sont ceux de Korn et Graubard. Là où l’échantillon ne variait pas, nous avons plutôt fusionné les limites gamma de Fay–Feuer des deux totaux pondérés.</translation>
    </message>
    <message>
        <source>For the 95% intervals, we melded Fay–Feuer gamma limits for the weighted totals inside and outside the class, allowing for one unseen record of the heaviest weight; this combination is the software’s own. Standard errors were linearized, with a finite-population correction.</source>
        <translation>Pour les intervalles à 95&#xa0;%, nous avons fusionné les limites gamma de Fay–Feuer des totaux pondérés dans la classe et hors de celle-ci, en admettant une notice non observée du poids le plus lourd&#xa0;; cette combinaison est propre au logiciel. Les erreurs types ont été linéarisées, avec une correction pour population finie.</translation>
    </message>
    <message>
        <source>Curators’ labels</source>
        <translation>Étiquettes des réviseurs</translation>
    </message>
    <message>
        <source>No sample has been drawn, so nothing here is an estimate for records that have no label.</source>
        <translation>Aucun échantillon n’a été tiré&#xa0;: rien ici n’est une estimation pour les notices sans étiquette.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>A range in brackets is a 95% interval: the true figure is likely to lie within it.</source>
        <translation>Une plage entre parenthèses est un intervalle à 95&#xa0;%&#xa0;: le vrai chiffre s’y trouve vraisemblablement.</translation>
    </message>
    <message>
        <source>The groups that are commonest in the sample, and the largest of which none was drawn. Each total rests on its group’s known size, so the totals need not add up to that of the frame.</source>
        <translation>Les groupes les plus fréquents dans l’échantillon, et les plus grands dont aucune notice n’a été tirée. Chaque total repose sur la taille connue de son groupe&#xa0;; leur somme peut donc différer du total de la base de sondage.</translation>
    </message>
    <message>
        <source>How common “%1” is cannot be estimated yet. %2</source>
        <translation>La fréquence de «&#xa0;%1&#xa0;» ne peut pas encore être estimée. %2</translation>
    </message>
    <message>
        <source>“%1” applies to an estimated %2 of the %3 records, or about %4 of them. This rests on %5 coded records of the sample “%6”, of which %7 are in the class.</source>
        <translation>On estime que «&#xa0;%1&#xa0;» s’applique à %2 des %3 notices, soit environ %4. Cela repose sur %5 notices codées de l’échantillon «&#xa0;%6&#xa0;», dont %7 sont dans la classe.</translation>
    </message>
    <message>
        <source>%1 finds %2 of the class.</source>
        <translation>%1 trouve %2 de la classe.</translation>
    </message>
    <message>
        <source>When %1 says yes, it is right %2 of the time.</source>
        <translation>Quand %1 dit oui, il a raison dans %2 des cas.</translation>
    </message>
    <message>
        <source>The sample “%1” is drawn, and none of its %2 records is coded yet.</source>
        <translation>L’échantillon «&#xa0;%1&#xa0;» est tiré, et aucune de ses %2 notices n’est encore codée.</translation>
    </message>
    <message>
        <source>Before adjudication, the coders agreed on this class for %1 of %2 records.</source>
        <translation>Avant l’arbitrage, les codeurs s’accordaient sur cette classe pour %1 de %2 notices.</translation>
    </message>
    <message>
        <source>Margin: %1 (%2)</source>
        <translation>Marge&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>The score for the reference answer minus the highest other score, from -1 to 1.</source>
        <translation>Le score de la réponse de référence moins le plus haut des autres, de -1 à 1.</translation>
    </message>
    <message>
        <source>Highest score: %1 (%2)</source>
        <translation>Score le plus haut&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>“%1” comes from scores, so it needs a teacher after the @.</source>
        <translation>«&#xa0;%1&#xa0;» vient des scores&#xa0;: il faut un enseignant après le @.</translation>
    </message>
    <message>
        <source>The final answer, or else the file’s label</source>
        <translation>La réponse finale, sinon l’étiquette du fichier</translation>
    </message>
    <message>
        <source>%1, melded</source>
        <translation>%1, fusionné</translation>
    </message>
    <message>
        <source>every teacher said yes</source>
        <translation>tous les enseignants ont dit oui</translation>
    </message>
    <message>
        <source>a teacher said yes</source>
        <translation>un enseignant a dit oui</translation>
    </message>
    <message>
        <source>a score reached half of its threshold, or 0.1 without one</source>
        <translation>un score a atteint la moitié de son seuil, ou 0,1 sans seuil</translation>
    </message>
    <message>
        <source>%1 says %2, and the label does not.</source>
        <translation>%1 dit %2, mais pas l’étiquette.</translation>
    </message>
    <message>
        <source>The label says %1, and %2 does not.</source>
        <translation>L’étiquette dit %1, mais pas %2.</translation>
    </message>
    <message>
        <source>%1 and the label agree.</source>
        <translation>%1 et l’étiquette s’accordent.</translation>
    </message>
    <message>
        <source>This record lacks a label or an answer of %1.</source>
        <translation>Il manque à cette notice une étiquette ou une réponse de %1.</translation>
    </message>
    <message>
        <source>%1 was right on these.</source>
        <translation>%1 avait raison sur celles-ci.</translation>
    </message>
    <message numerus="yes">
        <source>Curators added %Ln label(s) outside a random sample, and those from a queue or a search are a biased set.</source>
        <translation>
            <numerusform>Les réviseurs ont ajouté %Ln étiquette hors tirage au sort, et celles d’une file ou d’une recherche forment un ensemble biaisé.</numerusform>
            <numerusform>Les réviseurs ont ajouté %Ln étiquettes hors tirage au sort, et celles d’une file ou d’une recherche forment un ensemble biaisé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln labeled record(s) that not every rater answered.</source>
        <translation>
            <numerusform>Écarté&#xa0;: %Ln notice étiquetée sans réponse de tous les évaluateurs.</numerusform>
            <numerusform>Écarté&#xa0;: %Ln notices étiquetées sans réponse de tous les évaluateurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Curators differ on %Ln record(s), so their answers do not count there yet. Those may be the hard ones.</source>
        <translation>
            <numerusform>Les réviseurs divergent sur %Ln notice&#xa0;: leurs réponses n’y comptent pas encore. Ce sont peut-être les cas difficiles.</numerusform>
            <numerusform>Les réviseurs divergent sur %Ln notices&#xa0;: leurs réponses n’y comptent pas encore. Ce sont peut-être les cas difficiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (for %2 of %3 classes)</source>
        <translation>%1 (pour %2 classes sur %3)</translation>
    </message>
    <message>
        <source>%1 (without weights).</source>
        <translation>%1 (sans pondération).</translation>
    </message>
    <message>
        <source>Always answering “%1” would be right on %2, so go by each class’s precision and recall.</source>
        <translation>Toujours répondre «&#xa0;%1&#xa0;» serait juste à %2&#xa0;: fiez-vous à la précision et au rappel de chaque classe.</translation>
    </message>
    <message>
        <source>%1 and %2 decide different classes, so compare them class by class.</source>
        <translation>%1 et %2 ne tranchent pas les mêmes classes&#xa0;: comparez-les classe par classe.</translation>
    </message>
    <message>
        <source>The option --question is required. The questions are: %1.</source>
        <translation>L’option --question est obligatoire. Les questions sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” needs an answer, since “%2” is chosen.</source>
        <translation>«&#xa0;%1&#xa0;» demande une réponse, puisque «&#xa0;%2&#xa0;» est choisi.</translation>
    </message>
    <message>
        <source>Macro F1 is the mean F1 of the classes, and higher is better. Log loss and the Brier score measure how far the scores are from the truth, and the calibration error how far they are from the share that is right. For those three, lower is better.</source>
        <translation>Le F1 macro est le F1 moyen des classes, et plus haut est meilleur. La perte logarithmique et le score de Brier mesurent l’écart des scores à la vérité, et l’erreur de calibration leur écart à la part de bonnes réponses. Pour ces trois-là, plus bas est meilleur.</translation>
    </message>
    <message>
        <source>%1 (%2 drawn of %3)</source>
        <translation>%1 (%2 tirées sur %3)</translation>
    </message>
    <message>
        <source>Each record was in the first of these strata that it fitted: %1.</source>
        <translation>Chaque notice était dans la première de ces strates qui lui convenait&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>We checked the predictions of %Ln model(s) (%1), here called teachers, on “%2”.</source>
        <translation>
            <numerusform>Nous avons vérifié les prédictions de %Ln modèle (%1), appelé ici enseignant, pour «&#xa0;%2&#xa0;».</numerusform>
            <numerusform>Nous avons vérifié les prédictions de %Ln modèles (%1), appelés ici enseignants, pour «&#xa0;%2&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Before adjudication, the coders’ agreement on “%1” was %2 (Krippendorff’s alpha %3).</source>
        <translation>Avant l’arbitrage, l’accord des codeurs sur «&#xa0;%1&#xa0;» était de %2 (alpha de Krippendorff de %3).</translation>
    </message>
    <message numerus="yes">
        <source>In all, %Ln coder(s) gave %1 labels.</source>
        <translation>
            <numerusform>En tout, %Ln codeur a donné %1 étiquettes.</numerusform>
            <numerusform>En tout, %Ln codeurs ont donné %1 étiquettes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The codebook has changed since %Ln record(s) were coded, and their labels have yet to be checked again.</source>
        <translation>
            <numerusform>La grille a changé depuis le codage de %Ln notice, dont les étiquettes restent à revérifier.</numerusform>
            <numerusform>La grille a changé depuis le codage de %Ln notices, dont les étiquettes restent à revérifier.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment’s name has up to 60 letters, digits, spaces, - and _.</source>
        <translation>Le nom d’une attribution compte au plus 60 lettres, chiffres, espaces, - et _.</translation>
    </message>
    <message>
        <source>There is an assignment “%1” already.</source>
        <translation>Il existe déjà une attribution «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Name at least one coder.</source>
        <translation>Nommez au moins un codeur.</translation>
    </message>
    <message>
        <source>“%1” is named twice.</source>
        <translation>«&#xa0;%1&#xa0;» est nommé deux fois.</translation>
    </message>
    <message>
        <source>Each record can go to between 1 and %1 of these coders.</source>
        <translation>Chaque notice peut aller à un nombre de ces codeurs compris entre 1 et %1.</translation>
    </message>
    <message>
        <source>No record matches, so there is nothing to assign.</source>
        <translation>Aucune notice ne correspond&#xa0;; il n’y a donc rien à attribuer.</translation>
    </message>
    <message>
        <source>That would ask for %L1 labels, and an assignment can have %L2. Narrow the search, or draw a sample.</source>
        <translation>Cela demanderait %L1 étiquettes, et une attribution peut en compter %L2. Restreignez la recherche, ou tirez un échantillon.</translation>
    </message>
    <message>
        <source>“%1” is not a coder of “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un codeur de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The sample “%1” needs %2 coders for a final answer, but each record goes to only %3.</source>
        <translation>L’échantillon «&#xa0;%1&#xa0;» exige %2 codeurs pour une réponse finale, mais chaque notice n’en reçoit que %3.</translation>
    </message>
    <message>
        <source>“%1” or not</source>
        <translation>«&#xa0;%1&#xa0;» ou non</translation>
    </message>
    <message>
        <source>“%1” or “%2”</source>
        <translation>«&#xa0;%1&#xa0;» ou «&#xa0;%2&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>The round of %Ln record(s) is finished.</source>
        <translation>
            <numerusform>La ronde de %Ln notice est terminée.</numerusform>
            <numerusform>La ronde de %Ln notices est terminée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 labels are in, on %Ln record(s).</source>
        <translation>
            <numerusform>Étiquettes reçues&#xa0;: %1 sur %2, pour %Ln notice.</numerusform>
            <numerusform>Étiquettes reçues&#xa0;: %1 sur %2, pour %Ln notices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coders differ on %Ln record(s).</source>
        <translation>
            <numerusform>Les codeurs divergent sur %Ln notice.</numerusform>
            <numerusform>Les codeurs divergent sur %Ln notices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) to adjudicate.</source>
        <translation>
            <numerusform>%Ln conflit à arbitrer.</numerusform>
            <numerusform>%Ln conflits à arbitrer.</numerusform>
        </translation>
    </message>
    <message>
        <source>No conflict is waiting.</source>
        <translation>Aucun conflit n’est en attente.</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Attribuées</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Restantes</translation>
    </message>
    <message>
        <source>To check again</source>
        <translation>À revérifier</translation>
    </message>
    <message>
        <source>Seconds a record</source>
        <translation>Secondes par notice</translation>
    </message>
    <message>
        <source>Last label</source>
        <translation>Dernière étiquette</translation>
    </message>
    <message>
        <source>The class “%1” is retired.</source>
        <translation>La classe «&#xa0;%1&#xa0;» est retirée.</translation>
    </message>
    <message>
        <source>Assigning</source>
        <translation>Attribution</translation>
    </message>
    <message numerus="yes">
        <source>Assigned %Ln record(s).</source>
        <translation>
            <numerusform>%Ln notice attribuée.</numerusform>
            <numerusform>%Ln notices attribuées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved records: %1</source>
        <translation>Notices déplacées&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no assignment yet.</source>
        <translation>Il n’y a pas encore d’attribution.</translation>
    </message>
    <message>
        <source>The assignment is removed. Its labels stay.</source>
        <translation>L’attribution est supprimée. Ses étiquettes restent.</translation>
    </message>
    <message>
        <source>Deal records among coders, or show how far they have come.</source>
        <translation>Répartir des notices entre des codeurs, ou montrer leur avancement.</translation>
    </message>
    <message>
        <source>The assignment’s name.</source>
        <translation>Le nom de l’attribution.</translation>
    </message>
    <message>
        <source>The coders. Without them, the progress is shown.</source>
        <translation>Les codeurs. Sans eux, l’avancement est affiché.</translation>
    </message>
    <message>
        <source>How many coders each record gets, or “all”. It is 1 by default.</source>
        <translation>Le nombre de codeurs par notice, ou «&#xa0;all&#xa0;». Il vaut 1 par défaut.</translation>
    </message>
    <message>
        <source>The same seed gives the same shares. It is 1 by default.</source>
        <translation>La même graine donne les mêmes parts. Elle vaut 1 par défaut.</translation>
    </message>
    <message>
        <source>Let the coders’ queues open with predictions and other people’s labels.</source>
        <translation>Ouvrir les files des codeurs avec les prédictions et les étiquettes des autres.</translation>
    </message>
    <message>
        <source>Move the records that this coder has not begun to those of --to.</source>
        <translation>Confier à ceux de --to les notices que ce codeur n’a pas commencées.</translation>
    </message>
    <message>
        <source>Deal or move at most this many records, as for a pilot.</source>
        <translation>Répartir ou déplacer au plus ce nombre de notices, par exemple pour un pilote.</translation>
    </message>
    <message>
        <source>Remove the assignment, and keep its labels.</source>
        <translation>Supprimer l’attribution, et garder ses étiquettes.</translation>
    </message>
    <message>
        <source>--%1 takes the number of a change that --history lists.</source>
        <translation>--%1 prend le numéro d’une modification que liste --history.</translation>
    </message>
    <message>
        <source>The codebook has not been changed.</source>
        <translation>La grille de codage n’a pas été modifiée.</translation>
    </message>
    <message>
        <source>Make one change of the codebook at a time.</source>
        <translation>Faites une seule modification de la grille à la fois.</translation>
    </message>
    <message>
        <source>Print the codebook that is in use or guessed, or change its questions and classes.</source>
        <translation>Afficher la grille de codage utilisée ou devinée, ou modifier ses questions et ses classes.</translation>
    </message>
    <message>
        <source>Rename a class, or merge it into one that exists. OLD=NEW does so for a question.</source>
        <translation>Renommer une classe, ou la fusionner avec une classe existante. OLD=NEW le fait pour une question.</translation>
    </message>
    <message>
        <source>Add a class. Q=A,B adds a question with these classes, and Q one for yes or no.</source>
        <translation>Ajouter une classe. Q=A,B ajoute une question avec ces classes, et Q une question par oui ou non.</translation>
    </message>
    <message>
        <source>The new question takes any number of its classes.</source>
        <translation>La nouvelle question admet plusieurs de ses classes.</translation>
    </message>
    <message>
        <source>With a new class, have the answers to its question checked again.</source>
        <translation>Avec une nouvelle classe, faire revérifier les réponses à sa question.</translation>
    </message>
    <message>
        <source>Split a class or a question. Its labels must then be checked again.</source>
        <translation>Scinder une classe ou une question. Ses étiquettes sont alors à revérifier.</translation>
    </message>
    <message>
        <source>Stop offering a class or a question. Labels keep it.</source>
        <translation>Ne plus proposer une classe ou une question. Les étiquettes la gardent.</translation>
    </message>
    <message>
        <source>Change a definition. The labels concerned must then be checked again.</source>
        <translation>Modifier une définition. Les étiquettes concernées sont alors à revérifier.</translation>
    </message>
    <message>
        <source>The new definition only changes the wording.</source>
        <translation>La nouvelle définition ne change que la formulation.</translation>
    </message>
    <message>
        <source>List the changes so far.</source>
        <translation>Lister les modifications faites jusqu’ici.</translation>
    </message>
    <message>
        <source>Undo the change with this number.</source>
        <translation>Annuler la modification qui porte ce numéro.</translation>
    </message>
    <message>
        <source>Make an undone change again.</source>
        <translation>Rétablir une modification annulée.</translation>
    </message>
    <message>
        <source>Who makes the change, for the history.</source>
        <translation>L’auteur de la modification, pour l’historique.</translation>
    </message>
    <message>
        <source>--rater goes with --format labels or --blind.</source>
        <translation>--rater s’emploie avec --format labels ou --blind.</translation>
    </message>
    <message>
        <source>Whose labels a label file holds, by default the final answers; or whom a blind pack is for.</source>
        <translation>L’évaluateur d’un fichier d’étiquettes, par défaut les réponses finales&#xa0;; ou le destinataire d’un lot à l’aveugle.</translation>
    </message>
    <message numerus="yes">
        <source>The labels of %Ln record(s) were changed on two computers. Both versions are kept until you choose one in the window.</source>
        <translation>
            <numerusform>Les étiquettes de %Ln notice ont été modifiées sur deux ordinateurs. Les deux versions sont gardées jusqu’à ce que vous en choisissiez une dans la fenêtre.</numerusform>
            <numerusform>Les étiquettes de %Ln notices ont été modifiées sur deux ordinateurs. Les deux versions sont gardées jusqu’à ce que vous en choisissiez une dans la fenêtre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln change(s).</source>
        <translation>
            <numerusform>%Ln modification envoyée.</numerusform>
            <numerusform>%Ln modifications envoyées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Received %Ln change(s).</source>
        <translation>
            <numerusform>%Ln modification reçue.</numerusform>
            <numerusform>%Ln modifications reçues.</numerusform>
        </translation>
    </message>
    <message>
        <source>--remember needs a password in the address.</source>
        <translation>--remember exige un mot de passe dans l’adresse.</translation>
    </message>
    <message>
        <source>The password is not stored. For “sync”, set PGPASSWORD, or connect with --remember to put it into ~/.pgpass.</source>
        <translation>Le mot de passe n’est pas conservé. Pour «&#xa0;sync&#xa0;», définissez PGPASSWORD, ou connectez-vous avec --remember pour l’écrire dans ~/.pgpass.</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Envoi</translation>
    </message>
    <message>
        <source>Started the shared review “%1”.</source>
        <translation>La révision partagée «&#xa0;%1&#xa0;» est créée.</translation>
    </message>
    <message>
        <source>Joined the shared review “%1”.</source>
        <translation>Vous avez rejoint la révision partagée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Shared as “%1” through %2</source>
        <translation>Partagée sous le nom «&#xa0;%1&#xa0;» par %2</translation>
    </message>
    <message>
        <source>Share the review through a PostgreSQL database, or join one that is shared.</source>
        <translation>Partager la révision par une base PostgreSQL, ou rejoindre une révision partagée.</translation>
    </message>
    <message>
        <source>The database’s address, as postgresql://user@host/database.</source>
        <translation>L’adresse de la base, sous la forme postgresql://utilisateur@hôte/base.</translation>
    </message>
    <message>
        <source>The shared review’s name. It is needed only if the database holds several.</source>
        <translation>Le nom de la révision partagée. Il n’est requis que si la base en contient plusieurs.</translation>
    </message>
    <message>
        <source>Put the address’s password into ~/.pgpass.</source>
        <translation>Écrire le mot de passe de l’adresse dans ~/.pgpass.</translation>
    </message>
    <message>
        <source>Stop sharing. Everything stays, here and on the server.</source>
        <translation>Cesser le partage. Tout reste, ici et sur le serveur.</translation>
    </message>
    <message>
        <source>The password comes from ~/.pgpass, PGPASSWORD or the address, and is never stored in the review.</source>
        <translation>Le mot de passe vient de ~/.pgpass, de PGPASSWORD ou de l’adresse, et n’est jamais conservé dans la révision.</translation>
    </message>
    <message>
        <source>Send your changes to the team’s database, and receive your colleagues’.</source>
        <translation>Envoyer vos modifications à la base de l’équipe, et recevoir celles de vos collègues.</translation>
    </message>
    <message>
        <source>The question “%1” has answers already. Rename or retire it under Questions, and its labels will follow.</source>
        <translation>La question «&#xa0;%1&#xa0;» a déjà des réponses. Renommez-la ou retirez-la sous Questions, et ses étiquettes suivront.</translation>
    </message>
    <message>
        <source>Labels use the class “%1” of “%2”. Rename, merge or retire it under Questions, and they will follow.</source>
        <translation>Des étiquettes utilisent la classe «&#xa0;%1&#xa0;» de «&#xa0;%2&#xa0;». Renommez-la, fusionnez-la ou retirez-la sous Questions, et elles suivront.</translation>
    </message>
    <message>
        <source>must name the first of the question’s classes, and leave those that only people use for last</source>
        <translation>doit nommer les premières classes de la question, et laisser à la fin celles que seules les personnes utilisent</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Il faut un nom.</translation>
    </message>
    <message>
        <source>The name “%1” is taken by “%2”.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est pris par «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is an earlier name of “%2”, and older labels still mean that by it. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» est un ancien nom de «&#xa0;%2&#xa0;», et garde ce sens dans les étiquettes plus anciennes. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>“%1” is answered with yes or no, and that cannot change.</source>
        <translation>On répond à «&#xa0;%1&#xa0;» par oui ou non, et cela ne peut pas changer.</translation>
    </message>
    <message>
        <source>“%1” is part of a rule between questions, so it must stay.</source>
        <translation>«&#xa0;%1&#xa0;» fait partie d’une règle entre questions, et doit donc rester.</translation>
    </message>
    <message>
        <source>“%1” is the last one that is offered, so it must stay.</source>
        <translation>«&#xa0;%1&#xa0;» est le dernier choix proposé, et doit donc rester.</translation>
    </message>
    <message>
        <source>“%1” cannot be merged into itself.</source>
        <translation>On ne peut pas fusionner «&#xa0;%1&#xa0;» avec elle-même.</translation>
    </message>
    <message>
        <source>“%1” and “%2” must be of the same kind, and be asked under the same condition.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» doivent être du même type, et posées sous la même condition.</translation>
    </message>
    <message>
        <source>The records hold answers to “%1”, so it must stay. Merge the other question into it, or retire it.</source>
        <translation>Les notices contiennent des réponses à «&#xa0;%1&#xa0;», qui doit donc rester. Fusionnez-y l’autre question, ou retirez-la.</translation>
    </message>
    <message>
        <source>A split needs at least two different names.</source>
        <translation>Une scission exige au moins deux noms différents.</translation>
    </message>
    <message>
        <source>A question’s key is one letter from A to Z. Commands have these already: %1.</source>
        <translation>La touche d’une question est une lettre de A à Z. Celles-ci servent déjà à des commandes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This change was made by a newer Tiebreak.</source>
        <translation>Cette modification vient d’un Tiebreak plus récent.</translation>
    </message>
    <message>
        <source>That change is not possible</source>
        <translation>Cette modification est impossible</translation>
    </message>
    <message>
        <source>“%1” lacks the new name, as in genre.methods=protocol.</source>
        <translation>Il manque à «&#xa0;%1&#xa0;» le nouveau nom, comme dans genre.methods=protocol.</translation>
    </message>
    <message>
        <source>“%1” in “%2”</source>
        <translation>«&#xa0;%1&#xa0;» dans «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>the question “%1”</source>
        <translation>la question «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Add the question “%1”</source>
        <translation>Ajouter la question «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Add “%1” to “%2”</source>
        <translation>Ajouter «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Rename %1 to “%2”</source>
        <translation>Renommer %1 en «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Merge %1 into “%2”</source>
        <translation>Fusionner %1 avec «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Split %1 into: %2</source>
        <translation>Scinder %1 en&#xa0;: %2</translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Change the definition of %1</source>
        <translation>Modifier la définition de %1</translation>
    </message>
    <message>
        <source>Give %1 the key %2</source>
        <translation>Donner à %1 la touche %2</translation>
    </message>
    <message>
        <source>There is no assignment “%1”.</source>
        <translation>Il n’y a pas d’attribution «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Answer this only if “%1” is “%2”.</source>
        <translation>Ne répondez que si «&#xa0;%1&#xa0;» vaut «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>For several answers, type them with semicolons between.</source>
        <translation>Pour plusieurs réponses, tapez-les séparées par des points-virgules.</translation>
    </message>
    <message>
        <source>None of these applies.</source>
        <translation>Aucune ne s’applique.</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>How to code</source>
        <translation>Comment coder</translation>
    </message>
    <message>
        <source>On the first sheet, fill in the shaded cells from their lists, in the order given. Check that the column “rater” has your name. Then save this workbook and send it back.</source>
        <translation>Dans la première feuille, remplissez les cellules colorées à l’aide de leurs listes, dans l’ordre donné. Vérifiez que la colonne «&#xa0;rater&#xa0;» porte votre nom. Enregistrez ensuite ce classeur et renvoyez-le.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instructions</translation>
    </message>
    <message>
        <source>If you leave it empty, it is medium.</source>
        <translation>Si vous la laissez vide, elle est moyenne.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>Send it together with %1.</source>
        <translation>Envoyez-le avec %1.</translation>
    </message>
    <message>
        <source>Assigned to, in %1</source>
        <translation>Attribuée à, dans %1</translation>
    </message>
    <message>
        <source>Assigned to</source>
        <translation>Attribuée à</translation>
    </message>
    <message>
        <source>To be checked again by</source>
        <translation>À revérifier par</translation>
    </message>
    <message>
        <source>Curators differ on: %1</source>
        <translation>Les réviseurs divergent sur&#xa0;: %1</translation>
    </message>
    <message>
        <source>That is not a database’s address. It looks like postgresql://user@host/database, and any @ or / in a password must be percent-encoded.</source>
        <translation>Ce n’est pas l’adresse d’une base. Elle a la forme postgresql://utilisateur@hôte/base, et tout @ ou / d’un mot de passe doit être encodé comme dans une URL.</translation>
    </message>
    <message>
        <source>Qt’s driver for PostgreSQL is not installed. On Debian, it is the package libqt6sql6-psql.</source>
        <translation>Le pilote PostgreSQL de Qt n’est pas installé. Sous Debian, c’est le paquet libqt6sql6-psql.</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2</source>
        <translation>Connexion impossible à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The team’s server failed: %1</source>
        <translation>Le serveur de l’équipe a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>The team’s server has not answered for %1 seconds.</source>
        <translation>Le serveur de l’équipe n’a pas répondu depuis %1 secondes.</translation>
    </message>
    <message>
        <source>The team’s database is in format %1, and this Tiebreak knows only format %2. Update Tiebreak.</source>
        <translation>La base de l’équipe est au format %1, et ce Tiebreak ne connaît que le format %2. Mettez Tiebreak à jour.</translation>
    </message>
    <message>
        <source>The team’s server had lost changes, as it does when it is restored from a backup. All that this copy holds is on it again. The rest returns as your colleagues connect.</source>
        <translation>Le serveur de l’équipe avait perdu des modifications, comme après la restauration d’une sauvegarde. Tout ce que contient cette copie s’y trouve de nouveau. Le reste reviendra à mesure que vos collègues se connecteront.</translation>
    </message>
    <message>
        <source>The server’s review “%1” is no longer the one that this copy joined. To share this copy with it, connect again.</source>
        <translation>La révision «&#xa0;%1&#xa0;» du serveur n’est plus celle que cette copie a rejointe. Pour y partager cette copie, connectez-vous de nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) on the server are damaged, and were left out.</source>
        <translation>
            <numerusform>%Ln modification du serveur est endommagée, et a été écartée.</numerusform>
            <numerusform>%Ln modifications du serveur sont endommagées, et ont été écartées.</numerusform>
        </translation>
    </message>
    <message>
        <source>This review is not shared. “tiebreak-cli team --connect” shares it.</source>
        <translation>Cette révision n’est pas partagée. «&#xa0;tiebreak-cli team --connect&#xa0;» la partage.</translation>
    </message>
    <message>
        <source>The database holds several reviews. Name one of these, or a new one: %1.</source>
        <translation>La base contient plusieurs révisions. Nommez l’une d’elles, ou une nouvelle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your labels are safe on this computer.</source>
        <translation>Vos étiquettes sont en sûreté sur cet ordinateur.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) would have an answer that the codebook lacks. It is kept, but counts as open until you redo this.</source>
        <translation>
            <numerusform>%Ln étiquette aurait une réponse absente de la grille. Cette réponse est gardée, mais compte comme ouverte jusqu’à ce que vous rétablissiez la modification.</numerusform>
            <numerusform>%Ln étiquettes auraient une réponse absente de la grille. Cette réponse est gardée, mais compte comme ouverte jusqu’à ce que vous rétablissiez la modification.</numerusform>
        </translation>
    </message>
    <message>
        <source>This touches no label.</source>
        <translation>Cela ne touche aucune étiquette.</translation>
    </message>
    <message numerus="yes">
        <source>This touches %Ln label(s), which will follow.</source>
        <translation>
            <numerusform>Cela touche %Ln étiquette, qui suivra.</numerusform>
            <numerusform>Cela touche %Ln étiquettes, qui suivront.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This touches %Ln label(s).</source>
        <translation>
            <numerusform>Cela touche %Ln étiquette.</numerusform>
            <numerusform>Cela touche %Ln étiquettes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) will be in the queue to check again.</source>
        <translation>
            <numerusform>%Ln étiquette sera dans la file à revérifier.</numerusform>
            <numerusform>%Ln étiquettes seront dans la file à revérifier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Annulée</translation>
    </message>
    <message>
        <source>Not possible: %1</source>
        <translation>Impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>In force; made without knowing of change %1</source>
        <translation>En vigueur&#xa0;; faite à l’insu de la modification %1</translation>
    </message>
    <message>
        <source>Not applied yet</source>
        <translation>Pas encore appliquée</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>En vigueur</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>The codebook has changed: %1.</source>
        <translation>La grille de codage a changé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Work in a team</source>
        <translation>Le travail en équipe</translation>
    </message>
    <message>
        <source>Review machine predictions and label records.
It uses the network only when you ask it to fetch abstracts or to connect to a team.

Free software under the GNU General Public License, version 3 only.

The five real records are from MétaCan (Ahmad Sofi-Mahmudi, 2026, CC BY 4.0),
with metadata from OpenAlex (CC0).</source>
        <translation>Réviser des prédictions automatiques et étiqueter des notices.
Il n’utilise le réseau que si vous lui demandez de récupérer des résumés ou de se connecter à une équipe.

Logiciel libre sous licence publique générale GNU, version 3 seulement.

Les cinq notices réelles viennent de MétaCan (Ahmad Sofi-Mahmudi, 2026, CC BY 4.0),
avec des métadonnées d’OpenAlex (CC0).</translation>
    </message>
    <message>
        <source>The file also changes the codebook. Merge it once more to take the labels that need that change.</source>
        <translation>Le fichier modifie aussi la grille de codage. Fusionnez-le une fois de plus pour prendre les étiquettes qui dépendent de cette modification.</translation>
    </message>
    <message>
        <source>The advanced part of the codebook was changed on two computers, neither knowing of the other. Only the later change is in force, so check it.</source>
        <translation>La partie avancée de la grille a été modifiée sur deux ordinateurs, à l’insu l’un de l’autre. Seule la dernière modification est en vigueur&#xa0;; vérifiez-la.</translation>
    </message>
    <message>
        <source>The guidelines or highlights were changed on two computers, neither knowing of the other. Only the later change is in force, so check it.</source>
        <translation>Les consignes ou les surlignages ont été modifiés sur deux ordinateurs, à l’insu l’un de l’autre. Seule la dernière modification est en vigueur&#xa0;; vérifiez-la.</translation>
    </message>
    <message>
        <source>Classes of this question were merged, so confusing those is no longer a mistake.</source>
        <translation>Des classes de cette question ont été fusionnées&#xa0;; les confondre n’est donc plus une erreur.</translation>
    </message>
    <message>
        <source>Two changes to the codebook were made without knowing of each other. First: %1. Then: %2. Both count, so undo one if that is not what you want.</source>
        <translation>Deux modifications de la grille ont été faites à l’insu l’une de l’autre. D’abord&#xa0;: %1. Ensuite&#xa0;: %2. Les deux comptent&#xa0;; annulez-en une si ce n’est pas ce que vous voulez.</translation>
    </message>
    <message>
        <source>The codebook was amended during the review, and all figures, the agreement included, use its final form. The changes were: %1.</source>
        <translation>La grille de codage a été modifiée en cours de révision, et tous les chiffres, y compris l’accord, reposent sur sa forme finale. Les modifications ont été les suivantes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your role in the database may not do that: %1 The database’s owner must connect before you can, and must have put you in the role tiebreak_team.</source>
        <translation>Votre rôle dans la base ne le permet pas&#xa0;: %1 Le propriétaire de la base doit se connecter avant vous, et vous avoir mis dans le rôle tiebreak_team.</translation>
    </message>
    <message>
        <source>These are not the team’s records: “%1” has %L2, this source has %L3, and their ids differ. Joining replaces your codebook with the team’s, and sends them your labels.</source>
        <translation>Ce ne sont pas les notices de l’équipe&#xa0;: «&#xa0;%1&#xa0;» en compte %L2, cette source %L3, et leurs identifiants diffèrent. Rejoindre l’équipe remplace votre grille par la sienne, et lui envoie vos étiquettes.</translation>
    </message>
    <message>
        <source>These records have the team’s ids, but other content. They may have been edited or saved in another format, or be other works. Labels are shown only where it is the same work.</source>
        <translation>Ces notices ont les identifiants de l’équipe, mais un autre contenu. Elles ont pu être modifiées ou enregistrées dans un autre format, ou être d’autres documents. Les étiquettes ne s’affichent que s’il s’agit du même document.</translation>
    </message>
    <message>
        <source>%1 needs your password.</source>
        <translation>%1 demande votre mot de passe.</translation>
    </message>
    <message>
        <source>%1 did not accept that user and password.</source>
        <translation>%1 n’a pas accepté cet utilisateur et ce mot de passe.</translation>
    </message>
    <message>
        <source>Look at the answers’ keys, which may have moved.</source>
        <translation>Regardez les touches des réponses, qui ont pu changer.</translation>
    </message>
    <message>
        <source>This assignment holds the screeners of a stage. Change them on the Screening tab.</source>
        <translation>Cette attribution contient les réviseurs d’une étape. Modifiez-les dans l’onglet Sélection.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Groups of duplicates: %1</source>
        <translation>Groupes de doublons&#xa0;: %1</translation>
    </message>
    <message>
        <source>Possible pairs: %1</source>
        <translation>Paires possibles&#xa0;: %1</translation>
    </message>
    <message>
        <source>List the duplicates and the possible ones, or decide a pair.</source>
        <translation>Lister les doublons sûrs et possibles, ou trancher une paire.</translation>
    </message>
    <message>
        <source>Decide that these records are one work.</source>
        <translation>Décider que ces notices sont un seul travail.</translation>
    </message>
    <message>
        <source>Decide that these records are different works.</source>
        <translation>Décider que ces notices sont des travaux différents.</translation>
    </message>
    <message>
        <source>Whose decision it is.</source>
        <translation>L’auteur de la décision.</translation>
    </message>
    <message>
        <source>The latest decision wins, and no record is deleted.</source>
        <translation>La dernière décision l’emporte, et aucune notice n’est supprimée.</translation>
    </message>
    <message>
        <source>--question goes only with the counts and the figure.</source>
        <translation>--question ne va qu’avec les décomptes et la figure.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Print the counts of a PRISMA flow, and write its diagram.</source>
        <translation>Afficher les décomptes d’un flux PRISMA, et écrire son diagramme.</translation>
    </message>
    <message>
        <source>Write the diagram, as .svg, .png or .pdf.</source>
        <translation>Écrire le diagramme, en .svg, .png ou .pdf.</translation>
    </message>
    <message>
        <source>Write the included reports, as .ris.</source>
        <translation>Écrire les rapports inclus, en .ris.</translation>
    </message>
    <message>
        <source>Write the excluded reports with their reasons, as .csv or .xlsx.</source>
        <translation>Écrire les rapports exclus avec leurs motifs, en .csv ou .xlsx.</translation>
    </message>
    <message>
        <source>Print a methods paragraph.</source>
        <translation>Afficher un paragraphe de méthodes.</translation>
    </message>
    <message>
        <source>--stage takes abstracts or full_texts.</source>
        <translation>--stage prend abstracts ou full_texts.</translation>
    </message>
    <message>
        <source>--per-record takes 1 or 2.</source>
        <translation>--per-record prend 1 ou 2.</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>Appariement</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>--include and --exclude go with --start.</source>
        <translation>--include et --exclude vont avec --start.</translation>
    </message>
    <message>
        <source>Start a screening review with two stages, add to it, or show how far it has come.</source>
        <translation>Commencer une revue en deux étapes, la compléter, ou en montrer l’avancement.</translation>
    </message>
    <message>
        <source>Make FOLDER a new review, from --search and --screeners.</source>
        <translation>Faire de FOLDER une nouvelle revue, à partir de --search et de --screeners.</translation>
    </message>
    <message>
        <source>Add a database’s export. It may be given several times.</source>
        <translation>Ajouter l’export d’une base de données. Peut être répété.</translation>
    </message>
    <message>
        <source>The database that those files are from. By default it is guessed.</source>
        <translation>La base d’où viennent ces fichiers. Par défaut, elle est devinée.</translation>
    </message>
    <message>
        <source>The criteria for inclusion.</source>
        <translation>Les critères d’inclusion.</translation>
    </message>
    <message>
        <source>One reason for exclusion. It may be given several times.</source>
        <translation>Un motif d’exclusion. Peut être répété.</translation>
    </message>
    <message>
        <source>Who screens.</source>
        <translation>Qui fait la sélection.</translation>
    </message>
    <message>
        <source>How many of them screen each record: 1 or 2.</source>
        <translation>Combien d’entre eux lisent chaque notice&#xa0;: 1 ou 2.</translation>
    </message>
    <message>
        <source>Set those two for abstracts or for full_texts only.</source>
        <translation>Ne régler ces deux options que pour abstracts ou pour full_texts.</translation>
    </message>
    <message>
        <source>Give the records that have reached a stage to its screeners.</source>
        <translation>Donner aux réviseurs d’une étape les notices qui l’ont atteinte.</translation>
    </message>
    <message>
        <source>Attach the PDFs of a folder, by DOI or title.</source>
        <translation>Joindre les PDF d’un dossier, par DOI ou par titre.</translation>
    </message>
    <message>
        <source>Mark these reports as not retrieved.</source>
        <translation>Marquer ces rapports comme non obtenus.</translation>
    </message>
    <message>
        <source>Link these reports as one study.</source>
        <translation>Lier ces rapports en une seule étude.</translation>
    </message>
    <message>
        <source>Part these reports again.</source>
        <translation>Séparer de nouveau ces rapports.</translation>
    </message>
    <message>
        <source>must name a question of the kind that this part of the screening needs</source>
        <translation>doit nommer une question du genre qu’exige cette partie de la sélection</translation>
    </message>
    <message>
        <source>Titles and abstracts</source>
        <translation>Titres et résumés</translation>
    </message>
    <message>
        <source>Full texts</source>
        <translation>Textes intégraux</translation>
    </message>
    <message>
        <source>In another search of its database</source>
        <translation>Dans une autre recherche de sa base</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Doublon</translation>
    </message>
    <message>
        <source>Awaiting screening</source>
        <translation>En attente de tri</translation>
    </message>
    <message>
        <source>Conflict at screening</source>
        <translation>Conflit sur le résumé</translation>
    </message>
    <message>
        <source>Excluded by its abstract</source>
        <translation>Exclusion sur le résumé</translation>
    </message>
    <message>
        <source>Not retrieved</source>
        <translation>Non obtenu</translation>
    </message>
    <message>
        <source>Awaiting assessment</source>
        <translation>En attente d’évaluation</translation>
    </message>
    <message>
        <source>Conflict at full text</source>
        <translation>Conflit sur le texte intégral</translation>
    </message>
    <message>
        <source>The name %1 must end in one of these: %2</source>
        <translation>Le nom %1 doit finir par l’une de ces extensions&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished:</source>
        <translation>Inachevé&#xa0;:</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Identification</source>
        <translation>Identification</translation>
    </message>
    <message>
        <source>Records identified</source>
        <translation>Notices repérées</translation>
    </message>
    <message>
        <source>Duplicate records removed</source>
        <translation>Doublons retirés</translation>
    </message>
    <message>
        <source>Records left unread by the stopping rule</source>
        <translation>Notices non lues selon la règle d’arrêt</translation>
    </message>
    <message>
        <source>Records screened</source>
        <translation>Notices triées</translation>
    </message>
    <message>
        <source>Records excluded</source>
        <translation>Notices exclues</translation>
    </message>
    <message>
        <source>Reports sought for retrieval</source>
        <translation>Rapports recherchés</translation>
    </message>
    <message>
        <source>Reports not retrieved</source>
        <translation>Rapports non obtenus</translation>
    </message>
    <message>
        <source>Reports assessed for eligibility</source>
        <translation>Rapports évalués pour l’admissibilité</translation>
    </message>
    <message>
        <source>Reports excluded</source>
        <translation>Rapports exclus</translation>
    </message>
    <message>
        <source>Studies included in review</source>
        <translation>Études incluses dans la revue</translation>
    </message>
    <message>
        <source>Reports of included studies</source>
        <translation>Rapports des études incluses</translation>
    </message>
    <message>
        <source>Identification of studies via databases and registers</source>
        <translation>Repérage des études dans les bases de données et les registres</translation>
    </message>
    <message numerus="yes">
        <source>Not finished: %Ln pair(s) of possible duplicates, counted as different works.</source>
        <translation>
            <numerusform>Inachevé&#xa0;: %Ln paire de doublons possibles, comptés comme des travaux différents.</numerusform>
            <numerusform>Inachevé&#xa0;: %Ln paires de doublons possibles, comptés comme des travaux différents.</numerusform>
        </translation>
    </message>
    <message>
        <source>PRISMA 2020 flow diagram</source>
        <translation>Diagramme de flux PRISMA 2020</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message numerus="yes">
        <source>The searches gave %Ln record(s) (%1).</source>
        <translation>
            <numerusform>Les recherches ont donné %Ln notice (%1).</numerusform>
            <numerusform>Les recherches ont donné %Ln notices (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With Tiebreak %1, we removed %Ln duplicate(s), found by title, authors, year, venue, pages and DOI.</source>
        <translation>
            <numerusform>Avec Tiebreak %1, nous avons retiré %Ln doublon, d’après le titre, les auteurs, l’année, la revue, les pages et le DOI.</numerusform>
            <numerusform>Avec Tiebreak %1, nous avons retiré %Ln doublons, d’après le titre, les auteurs, l’année, la revue, les pages et le DOI.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We checked %Ln pair(s) of records by hand.</source>
        <translation>
            <numerusform>Nous avons vérifié à la main %Ln paire de notices.</numerusform>
            <numerusform>Nous avons vérifié à la main %Ln paires de notices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The titles and abstracts of %Ln record(s) were screened by %1.</source>
        <translation>
            <numerusform>Les titres et résumés de %Ln notice ont été triés par %1.</numerusform>
            <numerusform>Les titres et résumés de %Ln notices ont été triés par %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The full texts of %Ln report(s) were assessed by %1.</source>
        <translation>
            <numerusform>Les textes intégraux de %Ln rapport ont été évalués par %1.</numerusform>
            <numerusform>Les textes intégraux de %Ln rapports ont été évalués par %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each had at least two separate decisions.</source>
        <translation>Chacun a fait l’objet d’au moins deux décisions distinctes.</translation>
    </message>
    <message numerus="yes">
        <source>Of these, %Ln had one decision, and the rest had two.</source>
        <translation>
            <numerusform>Parmi eux, %Ln a fait l’objet d’une décision, et les autres de deux.</numerusform>
            <numerusform>Parmi eux, %Ln ont fait l’objet d’une décision, et les autres de deux.</numerusform>
        </translation>
    </message>
    <message>
        <source>[The screening is not finished, so these figures will change.]</source>
        <translation>[La sélection n’est pas terminée&#xa0;: ces chiffres changeront.]</translation>
    </message>
    <message numerus="yes">
        <source>We screened %Ln record(s).</source>
        <translation>
            <numerusform>Nous avons trié %Ln notice.</numerusform>
            <numerusform>Nous avons trié %Ln notices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Records were read in the order of a model that learned from the decisions, and the stopping rule of Callaghan and Müller-Hansen (2020) left %Ln of them unread.</source>
        <translation>
            <numerusform>Les notices ont été lues dans l’ordre d’un modèle qui apprenait des décisions, et la règle d’arrêt de Callaghan et Müller-Hansen (2020) en a laissé %Ln non lue.</numerusform>
            <numerusform>Les notices ont été lues dans l’ordre d’un modèle qui apprenait des décisions, et la règle d’arrêt de Callaghan et Müller-Hansen (2020) en a laissé %Ln non lues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We could not retrieve %Ln report(s).</source>
        <translation>
            <numerusform>Nous n’avons pas pu obtenir %Ln rapport.</numerusform>
            <numerusform>Nous n’avons pas pu obtenir %Ln rapports.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We excluded %Ln report(s) (%1).</source>
        <translation>
            <numerusform>Nous avons exclu %Ln rapport (%1).</numerusform>
            <numerusform>Nous avons exclu %Ln rapports (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>one study</source>
        <translation>une étude</translation>
    </message>
    <message>
        <source>%1 studies</source>
        <translation>%1 études</translation>
    </message>
    <message numerus="yes">
        <source>We included %Ln report(s) of %1.</source>
        <translation>
            <numerusform>Nous avons inclus %Ln rapport portant sur %1.</numerusform>
            <numerusform>Nous avons inclus %Ln rapports portant sur %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reason for exclusion</source>
        <translation>Motif d’exclusion</translation>
    </message>
    <message>
        <source>Stage of its work</source>
        <translation>Étape de son travail</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de données</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>A further report of its study</source>
        <translation>Autre rapport de son étude</translation>
    </message>
    <message>
        <source>The first record of this work.</source>
        <translation>La première notice de ce travail.</translation>
    </message>
    <message>
        <source>“%1” is named twice. A pair needs two records.</source>
        <translation>«&#xa0;%1&#xa0;» est nommé deux fois. Une paire exige deux notices.</translation>
    </message>
    <message>
        <source>Choose from 2 to %1 records.</source>
        <translation>Choisissez de 2 à %1 notices.</translation>
    </message>
    <message>
        <source>The search %1 is missing, and its records are not counted.</source>
        <translation>La recherche %1 est introuvable, et ses notices ne sont pas comptées.</translation>
    </message>
    <message>
        <source>Some records could not be read, and are not counted.</source>
        <translation>Certaines notices sont illisibles, et ne sont pas comptées.</translation>
    </message>
    <message>
        <source>Assessed at full text</source>
        <translation>Évalués sur le texte intégral</translation>
    </message>
    <message>
        <source>Sought for retrieval</source>
        <translation>Textes intégraux recherchés</translation>
    </message>
    <message>
        <source>Studies included</source>
        <translation>Études incluses</translation>
    </message>
    <message>
        <source>Identified: %1</source>
        <translation>Repérées&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is not a screening review with two stages.</source>
        <translation>%1 n’est pas une revue en deux étapes.</translation>
    </message>
    <message>
        <source>Add at least one file that a database has exported.</source>
        <translation>Ajoutez au moins un fichier exporté d’une base de données.</translation>
    </message>
    <message>
        <source>%1 is a folder. Add the files in it.</source>
        <translation>%1 est un dossier. Ajoutez les fichiers qu’il contient.</translation>
    </message>
    <message>
        <source>No record of %1 has a title, so it does not look like the export of a search.</source>
        <translation>Aucune notice de %1 n’a de titre&#xa0;: ce ne semble pas être l’export d’une recherche.</translation>
    </message>
    <message>
        <source>%1 is in this review already, as %2. It was not added again.</source>
        <translation>%1 est déjà dans cette revue, sous le nom %2. Il n’a pas été ajouté de nouveau.</translation>
    </message>
    <message>
        <source>%1 has the same content as %2, so it was not added.</source>
        <translation>%1 a le même contenu que %2, et n’a donc pas été ajouté.</translation>
    </message>
    <message>
        <source>%1: %L2 new, %L3 already in the review.</source>
        <translation>%1&#xa0;: nouvelles notices, %L2&#xa0;; déjà dans la revue, %L3.</translation>
    </message>
    <message>
        <source>This review has no search %1.</source>
        <translation>Cette revue n’a pas de recherche %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot be removed, because it has %Ln screened record(s).</source>
        <translation>
            <numerusform>%1 ne peut pas être retiré, car il a %Ln notice déjà triée.</numerusform>
            <numerusform>%1 ne peut pas être retiré, car il a %Ln notices déjà triées.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the only search, so it cannot be removed.</source>
        <translation>%1 est la seule recherche, et ne peut donc pas être retiré.</translation>
    </message>
    <message>
        <source>Give the database of %1 a name.</source>
        <translation>Donnez un nom à la base de données de %1.</translation>
    </message>
    <message>
        <source>%1 exists already, and is not an empty folder. Nothing was changed.</source>
        <translation>%1 existe déjà, et n’est pas un dossier vide. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Two screeners for each record need at least two names.</source>
        <translation>Pour deux réviseurs par notice, il faut au moins deux noms.</translation>
    </message>
    <message>
        <source>%1 is not a PDF file. Nothing was attached.</source>
        <translation>%1 n’est pas un fichier PDF. Rien n’a été joint.</translation>
    </message>
    <message>
        <source>The PDF of this record is missing: %1. Attach it again. Its decisions are unchanged.</source>
        <translation>Le PDF de cette notice est introuvable&#xa0;: %1. Joignez-le de nouveau. Ses décisions sont inchangées.</translation>
    </message>
    <message>
        <source>%1 is the PDF of another record already: “%2”. Nothing was attached.</source>
        <translation>%1 est déjà le PDF d’une autre notice&#xa0;: «&#xa0;%2&#xa0;». Rien n’a été joint.</translation>
    </message>
    <message>
        <source>This record has no PDF yet. Drop one on the window, or attach it.</source>
        <translation>Cette notice n’a pas encore de PDF. Déposez-en un sur la fenêtre, ou joignez-le.</translation>
    </message>
    <message>
        <source>A screener has assessed this full text, so it cannot count as not retrieved.</source>
        <translation>Quelqu’un a évalué ce texte intégral, qui ne peut donc pas compter comme non obtenu.</translation>
    </message>
    <message>
        <source>This record has a PDF, so it cannot count as not retrieved. Take the PDF off first.</source>
        <translation>Cette notice a un PDF, et ne peut donc pas compter comme non obtenue. Retirez d’abord le PDF.</translation>
    </message>
    <message>
        <source>There is no PDF file in %1.</source>
        <translation>Il n’y a aucun fichier PDF dans %1.</translation>
    </message>
    <message>
        <source>Only the files’ names were compared. To match PDFs by their first page, install poppler-utils.</source>
        <translation>Seuls les noms des fichiers ont été comparés. Pour apparier les PDF par leur première page, installez poppler-utils.</translation>
    </message>
    <message>
        <source>Name at least one screener.</source>
        <translation>Nommez au moins un réviseur.</translation>
    </message>
    <message numerus="yes">
        <source>Attached %Ln PDF(s).</source>
        <translation>
            <numerusform>%Ln PDF joint.</numerusform>
            <numerusform>%Ln PDF joints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln file(s) whose report has a PDF already.</source>
        <translation>
            <numerusform>%Ln fichier laissé de côté, le rapport ayant déjà un PDF.</numerusform>
            <numerusform>%Ln fichiers laissés de côté, le rapport ayant déjà un PDF.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be matched: %1.</source>
        <translation>
            <numerusform>%Ln fichier sans correspondance&#xa0;: %1.</numerusform>
            <numerusform>%Ln fichiers sans correspondance&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajout</translation>
    </message>
    <message>
        <source>New works</source>
        <translation>Nouveaux travaux</translation>
    </message>
    <message>
        <source>%1 (missing: add it again)</source>
        <translation>%1 (introuvable&#xa0;: ajoutez-le de nouveau)</translation>
    </message>
    <message>
        <source>%1 (Cohen’s kappa %2).</source>
        <translation>%1 (kappa de Cohen&#xa0;: %2).</translation>
    </message>
    <message>
        <source>%1 (Fleiss’ kappa %2).</source>
        <translation>%1 (kappa de Fleiss&#xa0;: %2).</translation>
    </message>
    <message>
        <source>Include if:</source>
        <translation>Inclure si&#xa0;:</translation>
    </message>
    <message>
        <source>Exclude if:</source>
        <translation>Exclure si&#xa0;:</translation>
    </message>
    <message>
        <source>Screening review %1</source>
        <translation>Revue systématique %1</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>DOI</source>
        <translation>DOI</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate: %Ln other record(s) of this work. Search for duplicate:%1 to see them.</source>
        <translation>
            <numerusform>Doublon&#xa0;: %Ln autre notice de ce travail. Cherchez duplicate:%1 pour les voir.</numerusform>
            <numerusform>Doublon&#xa0;: %Ln autres notices de ce travail. Cherchez duplicate:%1 pour les voir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>File is missing</source>
        <translation>Fichier introuvable</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>Joint</translation>
    </message>
    <message>
        <source>↳ the same study</source>
        <translation>↳ la même étude</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>Peut-être</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Inclure</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Exclude: %1</source>
        <translation>Exclure&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 holds earlier decisions. They will not count in this review.</source>
        <translation>%1 contient des décisions antérieures. Elles ne compteront pas dans cette revue.</translation>
    </message>
    <message>
        <source>If this is a copy of a folder that was open, delete %1 in the copy.</source>
        <translation>S’il s’agit de la copie d’un dossier qui était ouvert, supprimez %1 dans la copie.</translation>
    </message>
    <message>
        <source>the label’s entry</source>
        <translation>l’entrée de l’étiquette</translation>
    </message>
    <message>
        <source>the codebook; --history: amendments</source>
        <translation>le livre de codes&#xa0;; --history&#xa0;: amendments</translation>
    </message>
    <message>
        <source>Comparing raters</source>
        <translation>Comparer les évaluateurs</translation>
    </message>
    <message>
        <source>Audits and teams</source>
        <translation>Audits et équipes</translation>
    </message>
    <message>
        <source>Other commands</source>
        <translation>Autres commandes</translation>
    </message>
    <message>
        <source>Usage: tiebreak-cli COMMAND SOURCE [options]

A source is a file of records, or a folder of such files.

%1

“tiebreak-cli COMMAND --help” lists a command’s options.</source>
        <translation>Utilisation&#xa0;: tiebreak-cli COMMANDE SOURCE [options]

Une source est un fichier de notices, ou un dossier de tels fichiers.

%1

«&#xa0;tiebreak-cli COMMANDE --help&#xa0;» donne les options d’une commande.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>Options of every command:</source>
        <translation>Options de toutes les commandes&#xa0;:</translation>
    </message>
    <message>
        <source>With --json, it prints: %1.</source>
        <translation>Avec --json, elle affiche&#xa0;: %1.</translation>
    </message>
    <message>
        <source>id and score, one object a line</source>
        <translation>id et score, un objet par ligne</translation>
    </message>
    <message>
        <source>one object a line, keyed by the fields as typed</source>
        <translation>un objet par ligne, dont les clés sont les champs tels que saisis</translation>
    </message>
    <message>
        <source>There is no reference for “%1” in these records. Label some, or if the file has labels, name their field under File &gt; Codebook &gt; Advanced.</source>
        <translation>Il n’y a pas de référence pour «&#xa0;%1&#xa0;» dans ces notices. Étiquetez-en, ou, si le fichier a des étiquettes, nommez leur champ sous Fichier &gt; Grille de codage &gt; Avancé.</translation>
    </message>
    <message>
        <source>Left out: the file’s labels that are not a class, such as %1. File &gt; Codebook can add a class.</source>
        <translation>Exclues du calcul&#xa0;: les étiquettes du fichier qui ne sont pas une classe, comme %1. Fichier &gt; Grille de codage permet d’ajouter une classe.</translation>
    </message>
    <message numerus="yes">
        <source>Curators changed %Ln label(s) of the file. Checking only a teacher’s mistakes makes it look better than it is.</source>
        <translation>
            <numerusform>Les réviseurs ont changé %Ln étiquette du fichier. Ne vérifier que les erreurs d’un enseignant le fait paraître meilleur qu’il n’est.</numerusform>
            <numerusform>Les réviseurs ont changé %Ln étiquettes du fichier. Ne vérifier que les erreurs d’un enseignant le fait paraître meilleur qu’il n’est.</numerusform>
        </translation>
    </message>
    <message>
        <source>The teachers never answer %1. Those records count as their mistakes, and the figures on scores leave them out.</source>
        <translation>Les enseignants ne répondent jamais %1. Ces notices comptent parmi leurs erreurs, et les chiffres sur les scores les laissent de côté.</translation>
    </message>
    <message>
        <source>File’s label</source>
        <translation>Étiquette du fichier</translation>
    </message>
    <message>
        <source>Write your name in this column. One row is enough.</source>
        <translation>Écrivez votre nom dans cette colonne. Une ligne suffit.</translation>
    </message>
    <message>
        <source>Send only that file. When it comes back, use Merge Labels.</source>
        <translation>N’envoyez que ce fichier. À son retour, utilisez Fusionner des étiquettes.</translation>
    </message>
    <message numerus="yes">
        <source>An adjudicator settled %Ln conflict(s).</source>
        <translation>
            <numerusform>Un arbitre a tranché %Ln conflit.</numerusform>
            <numerusform>Un arbitre a tranché %Ln conflits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln of them, only the reason for exclusion differed.</source>
        <translation>
            <numerusform>Dans %Ln cas, seul le motif d’exclusion différait.</numerusform>
            <numerusform>Dans %Ln cas, seul le motif d’exclusion différait.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coders were asked about: %1.</source>
        <translation>Les codeurs ont répondu à ces questions&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The coders differed on some question for %Ln record(s) (adjudicated: %1; unresolved: %2; not yet adjudicated: %3).</source>
        <translation>
            <numerusform>Les codeurs ont divergé sur au moins une question pour %Ln notice (arbitrées&#xa0;: %1&#xa0;; non résolues&#xa0;: %2&#xa0;; pas encore arbitrées&#xa0;: %3).</numerusform>
            <numerusform>Les codeurs ont divergé sur au moins une question pour %Ln notices (arbitrées&#xa0;: %1&#xa0;; non résolues&#xa0;: %2&#xa0;; pas encore arbitrées&#xa0;: %3).</numerusform>
        </translation>
    </message>
    <message>
        <source>These records are synthetic, and so are their scores. The figures say nothing about any real model.</source>
        <translation>Ces notices sont synthétiques, tout comme leurs scores. Les chiffres ne disent rien d’un modèle réel.</translation>
    </message>
    <message>
        <source>“%1” is a follow-up question. Where no coder was asked it, the record counts as agreed.</source>
        <translation>«&#xa0;%1&#xa0;» est une question de suivi. Là où elle n’a été posée à aucun codeur, la notice compte comme un accord.</translation>
    </message>
    <message>
        <source>The melded gamma and the Korn–Graubard interval are two ways to compute a 95% interval. Quote the one in the column “95% interval”. The melded one allows for cases that the sample missed, and is usually wider. SE is the standard error.</source>
        <translation>L’intervalle gamma fusionné et celui de Korn–Graubard sont deux façons de calculer un intervalle à 95 %. Citez celui de la colonne «&#xa0;Intervalle à 95 %&#xa0;». Le premier tient compte des cas que l’échantillon a manqués, et il est en général plus large.</translation>
    </message>
    <message>
        <source>With 95% intervals. A line is left out if a teacher that it rests on abstains on the class, or if no coded record is in the class or was said to be.</source>
        <translation>Avec des intervalles à 95 %. Une ligne est omise si un enseignant dont elle dépend s’abstient sur la classe, ou si aucune notice codée n’est dans la classe ni n’y a été placée.</translation>
    </message>
    <message>
        <source>Both score %1 highest, but %2 answered %3.</source>
        <translation>Les deux donnent le meilleur score à %1, mais %2 a répondu %3.</translation>
    </message>
    <message>
        <source>%1 answered %2, although its highest score is for %3.</source>
        <translation>%1 a répondu %2, bien que son meilleur score aille à %3.</translation>
    </message>
    <message>
        <source>There is no field “%1”, so each record gets an id from its content. If they have ids, name that field in the codebook before you label.</source>
        <translation>Il n’y a pas de champ «&#xa0;%1&#xa0;»&#xa0;; chaque notice reçoit donc un identifiant tiré de son contenu. Si elles ont des identifiants, nommez ce champ dans la grille de codage avant d’étiqueter.</translation>
    </message>
    <message>
        <source>The sample “%1” and everyday labeling will both ask them.</source>
        <translation>L’échantillon «&#xa0;%1&#xa0;» et l’étiquetage courant les poseront tous les deux.</translation>
    </message>
    <message>
        <source>“%1” follows when the answer to “%2” is “%3”.</source>
        <translation>«&#xa0;%1&#xa0;» suit quand la réponse à «&#xa0;%2&#xa0;» est «&#xa0;%3&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln reviewer(s)</source>
        <translation>
            <numerusform>%Ln personne</numerusform>
            <numerusform>%Ln personnes</numerusform>
        </translation>
    </message>
    <message>
        <source>Each was decided by one reviewer.</source>
        <translation>Chaque décision a été prise par une seule personne.</translation>
    </message>
    <message numerus="yes">
        <source>The decisions on whether to include agreed in %1 of %Ln case(s)</source>
        <translation>
            <numerusform>Les décisions d’inclusion concordaient dans %1 de %Ln cas</numerusform>
            <numerusform>Les décisions d’inclusion concordaient dans %1 des %Ln cas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiebreak::AbstractDialog</name>
    <message>
        <source>Paste or Correct the Abstract</source>
        <translation>Coller ou corriger le résumé</translation>
    </message>
    <message>
        <source>Abstract</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Your version is kept in the review file, and the source is not changed.</source>
        <translation>Votre version est gardée dans le fichier de révision, et la source n’est pas modifiée.</translation>
    </message>
    <message>
        <source>&amp;Withdraw This Version</source>
        <translation>&amp;Retirer cette version</translation>
    </message>
</context>
<context>
    <name>tiebreak::AbstractFetcher</name>
    <message>
        <source>Stopped. The abstracts that have arrived are kept.</source>
        <translation>Arrêté. Les résumés déjà arrivés sont conservés.</translation>
    </message>
</context>
<context>
    <name>tiebreak::AddedFileActions</name>
    <message>
        <source>A&amp;dd a File by Id…</source>
        <translation>A&amp;jouter un fichier par identifiant…</translation>
    </message>
    <message>
        <source>File with Predictions or More Fields for These Records</source>
        <translation>Fichier de prédictions ou de champs de plus pour ces notices</translation>
    </message>
    <message>
        <source>Add a Folder by &amp;Id…</source>
        <translation>Ajouter un dossier par &amp;identifiant…</translation>
    </message>
    <message>
        <source>Folder with Predictions or More Fields for These Records</source>
        <translation>Dossier de prédictions ou de champs de plus pour ces notices</translation>
    </message>
    <message>
        <source>&amp;Take Off an Added File…</source>
        <translation>Re&amp;tirer un fichier ajouté…</translation>
    </message>
    <message>
        <source>%1 has been added.</source>
        <translation>%1 a été ajouté.</translation>
    </message>
    <message>
        <source>Name these predictions</source>
        <translation>Nommez ces prédictions</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, sous le nom %2</translation>
    </message>
    <message>
        <source>Take Off %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Take an added file off?</source>
        <translation>Retirer un fichier ajouté&#xa0;?</translation>
    </message>
    <message>
        <source>Its fields and predictions are no longer shown. Your labels stay, and so does the file itself.</source>
        <translation>Ses champs et ses prédictions ne seront plus affichés. Vos étiquettes restent, et le fichier aussi.</translation>
    </message>
    <message>
        <source>%1 has been taken off.</source>
        <translation>%1 a été retiré.</translation>
    </message>
</context>
<context>
    <name>tiebreak::AdjudicationStep</name>
    <message>
        <source>&amp;Adjudicate…</source>
        <translation>A&amp;rbitrer…</translation>
    </message>
    <message>
        <source>Differences between coders</source>
        <translation>Divergences entre codeurs</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Aucune divergence</translation>
    </message>
    <message>
        <source>Adjudicate</source>
        <translation>Arbitrer</translation>
    </message>
    <message>
        <source>Where the coders differ, an adjudicator takes one’s answer, gives another, or marks the record as unresolved. The coders’ own labels stay, and predictions stay hidden. If a coder changes an answer later, its record comes back here.</source>
        <translation>Là où les codeurs divergent, un arbitre prend la réponse de l’un, en donne une autre, ou marque la notice comme non résolue. Les étiquettes des codeurs restent, et les prédictions demeurent masquées. Si un codeur modifie ensuite une réponse, sa notice revient ici.</translation>
    </message>
    <message>
        <source>None so far</source>
        <translation>Rien pour l’instant</translation>
    </message>
    <message>
        <source>%1 of %2 decided</source>
        <translation>Tranchées&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>tiebreak::AdoptDialog</name>
    <message>
        <source>Adopt a Sample</source>
        <translation>Reprendre un échantillon</translation>
    </message>
    <message>
        <source>&amp;Adopt</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Strates</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Storing…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>The records must have been drawn at random within each stratum. The seed shuffles them, unless the table has a column “order”.</source>
        <translation>Les notices doivent avoir été tirées au hasard dans chaque strate. La graine les mélange, sauf si le tableau a une colonne «&#xa0;order&#xa0;».</translation>
    </message>
</context>
<context>
    <name>tiebreak::AmendmentDialog</name>
    <message>
        <source>Codebook</source>
        <translation>Grille de codage</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Answer:</source>
        <translation>&amp;Réponse&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Definition:</source>
        <translation>&amp;Définition&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Have earlier answers to this question checked again</source>
        <translation>&amp;Faire revérifier les réponses antérieures à cette question</translation>
    </message>
    <message>
        <source>Add an answer to “%1”.</source>
        <translation>Ajouter une réponse à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Nouveau nom&#xa0;:</translation>
    </message>
    <message>
        <source>Rename “%1”. Labels, scores and packs that have the old name will follow.</source>
        <translation>Renommer «&#xa0;%1&#xa0;». Les étiquettes, les scores et les lots qui portent l’ancien nom suivront.</translation>
    </message>
    <message>
        <source>Merge “%1” into another. Labels, scores and packs will follow, and undoing it parts them again.</source>
        <translation>Fusionner «&#xa0;%1&#xa0;» avec une autre. Les étiquettes, les scores et les lots suivront, et l’annulation les sépare de nouveau.</translation>
    </message>
    <message>
        <source>&amp;Parts, one on each line:</source>
        <translation>&amp;Parties, une par ligne&#xa0;:</translation>
    </message>
    <message>
        <source>Split “%1”. Its labels stay until their coders have checked them again. To keep it beside the new parts, list it too.</source>
        <translation>Scinder «&#xa0;%1&#xa0;». Ses étiquettes restent jusqu’à ce que leurs codeurs les aient revérifiées. Pour la garder à côté des nouvelles parties, inscrivez-la aussi.</translation>
    </message>
    <message>
        <source>The &amp;meaning changes, so have its labels checked again</source>
        <translation>Le &amp;sens change&#xa0;: faire revérifier ses étiquettes</translation>
    </message>
    <message>
        <source>What does “%1” mean?</source>
        <translation>Que veut dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Letter:</source>
        <translation>&amp;Lettre&#xa0;:</translation>
    </message>
    <message>
        <source>Which key opens “%1”?</source>
        <translation>Quelle touche ouvre «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Retire “%1”. Labels keep it, but it is no longer offered.</source>
        <translation>Retirer «&#xa0;%1&#xa0;». Les étiquettes la gardent, mais elle n’est plus proposée.</translation>
    </message>
    <message>
        <source>&amp;Question:</source>
        <translation>&amp;Question&#xa0;:</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Oui ou non</translation>
    </message>
    <message>
        <source>One answer from a list</source>
        <translation>Une réponse dans une liste</translation>
    </message>
    <message>
        <source>Any answers from a list</source>
        <translation>Plusieurs réponses dans une liste</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Type&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Answers, one on each line:</source>
        <translation>&amp;Réponses, une par ligne&#xa0;:</translation>
    </message>
    <message>
        <source>Add a question. A short name is best, such as “Population”. Labels count as partial until they answer it.</source>
        <translation>Ajouter une question. Un nom court convient le mieux, comme «&#xa0;Population&#xa0;». Les étiquettes sont partielles tant qu’elles n’y répondent pas.</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>&amp;Avec&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tiebreak::AnswersView</name>
    <message>
        <source>Counts</source>
        <translation>Effectifs</translation>
    </message>
    <message>
        <source>Row shares</source>
        <translation>Parts par ligne</translation>
    </message>
    <message>
        <source>%1, class by class</source>
        <translation>%1, classe par classe</translation>
    </message>
    <message>
        <source>Unopposed: one says yes and the other abstains, which is no disagreement</source>
        <translation>Sans opposition&#xa0;: l’un dit oui et l’autre s’abstient, ce qui n’est pas un désaccord</translation>
    </message>
    <message>
        <source>n = %1 · gray: same answer; color: answers differ</source>
        <translation>n = %1 · gris&#xa0;: même réponse&#xa0;; couleur&#xa0;: divergence</translation>
    </message>
    <message>
        <source>No record here has an answer from both. Choose other raters, or widen the search.</source>
        <translation>Aucune notice n’a ici de réponse des deux. Choisissez d’autres évaluateurs, ou élargissez la recherche.</translation>
    </message>
    <message>
        <source>Click a cell to see its records.</source>
        <translation>Cliquez sur une cellule pour voir ses notices.</translation>
    </message>
    <message>
        <source>%1 says</source>
        <translation>%1 dit</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln record(s), %2 of the row</source>
        <translation>
            <numerusform>%1&#xa0;: %Ln notice, %2 de la ligne</numerusform>
            <numerusform>%1&#xa0;: %Ln notices, %2 de la ligne</numerusform>
        </translation>
    </message>
    <message>
        <source>shares of each row</source>
        <translation>parts de chaque ligne</translation>
    </message>
</context>
<context>
    <name>tiebreak::AssignDialog</name>
    <message>
        <source>round-%1</source>
        <translation>ronde-%1</translation>
    </message>
    <message>
        <source>Assign Records</source>
        <translation>Attribuer des notices</translation>
    </message>
    <message>
        <source>&amp;Assign</source>
        <translation>&amp;Attribuer</translation>
    </message>
    <message>
        <source>&amp;Leave out those that are assigned already</source>
        <translation>&amp;Exclure celles qui sont déjà attribuées</translation>
    </message>
    <message>
        <source>&amp;Blind: no predictions, and no one else’s labels</source>
        <translation>À l’a&amp;veugle&#xa0;: ni prédictions, ni étiquettes des autres</translation>
    </message>
    <message>
        <source>their names, between commas</source>
        <translation>leurs noms, séparés par des virgules</translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>toutes</translation>
    </message>
    <message>
        <source>everyone codes everything</source>
        <translation>tout le monde code tout</translation>
    </message>
    <message>
        <source>&amp;Coders:</source>
        <translation>&amp;Codeurs&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Records:</source>
        <translation>&amp;Notices&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;How many, as for a pilot:</source>
        <translation>Com&amp;bien, pour un pilote&#xa0;:</translation>
    </message>
    <message>
        <source>Coders for &amp;each record:</source>
        <translation>Codeurs &amp;par notice&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Graine&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>No&amp;m&#xa0;:</translation>
    </message>
    <message>
        <source>Assigning…</source>
        <translation>Attribution…</translation>
    </message>
    <message>
        <source>The sample “%1”</source>
        <translation>L’échantillon «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The search: %1</source>
        <translation>La recherche&#xa0;: %1</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Toutes les notices</translation>
    </message>
    <message>
        <source>Name the coders, yourself included if you code too. Each of them labels under that name.</source>
        <translation>Nommez les codeurs, vous compris si vous codez aussi. Chacun étiquette sous ce nom.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be dealt.</source>
        <translation>
            <numerusform>%Ln notice sera répartie.</numerusform>
            <numerusform>%Ln notices seront réparties.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiebreak::AuditPage</name>
    <message>
        <source>&amp;Sample</source>
        <translation>Échanti&amp;llon</translation>
    </message>
    <message>
        <source>Audit Ste&amp;p</source>
        <translation>Éta&amp;pe de l’audit</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Décompte…</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Estimation…</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Commencez ici</translation>
    </message>
</context>
<context>
    <name>tiebreak::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Storing…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Restoring makes a backup’s labels current again, and brings back its samples. Labels that it lacks stay. It counts as a merge, which the Audit tab can undo.</source>
        <translation>Rétablir une sauvegarde remet ses étiquettes en vigueur et ramène ses échantillons. Les étiquettes qu’elle n’a pas restent. Cela compte comme une fusion, que l’onglet Audit peut annuler.</translation>
    </message>
    <message>
        <source>There is no backup yet. The first label makes one.</source>
        <translation>Il n’y a pas encore de sauvegarde. La première étiquette en crée une.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %Ln label(s).</source>
        <translation>
            <numerusform>%Ln étiquette rétablie.</numerusform>
            <numerusform>%Ln étiquettes rétablies.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every label is backed up at once, and Tiebreak offers that backup by itself if labels go missing. These are copies of it from earlier times, at most one an hour.</source>
        <translation>Chaque étiquette est aussitôt sauvegardée, et Tiebreak propose de lui-même cette sauvegarde s’il manque des étiquettes. En voici des copies antérieures, une par heure au plus.</translation>
    </message>
</context>
<context>
    <name>tiebreak::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>tiebreak::CalibrationView</name>
    <message>
        <source>Below the dashes, it is too sure of itself. Click a bin to see its records.</source>
        <translation>Sous les tirets, il est trop sûr de lui. Cliquez sur une tranche pour voir ses notices.</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Score le plus haut</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>Part juste</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibration</translation>
    </message>
    <message>
        <source>Lines are 95% intervals.</source>
        <translation>Les traits sont des intervalles à 95&#xa0;%.</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2: %Ln record(s), %3 right</source>
        <translation>
            <numerusform>%1 à %2&#xa0;: %Ln notice, dont %3 avec la bonne classe</numerusform>
            <numerusform>%1 à %2&#xa0;: %Ln notices, dont %3 avec la bonne classe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiebreak::CellPlot</name>
    <message>
        <source>threshold %1</source>
        <translation>seuil %1</translation>
    </message>
</context>
<context>
    <name>tiebreak::ChoiceButton</name>
    <message>
        <source>Chosen</source>
        <translation>Choisi</translation>
    </message>
</context>
<context>
    <name>tiebreak::ChoicePopup</name>
    <message>
        <source>%1: type to find</source>
        <translation>%1&#xa0;: tapez pour chercher</translation>
    </message>
    <message>
        <source>No class has these letters. Correct them, or press Esc.</source>
        <translation>Aucune classe ne contient ces lettres. Corrigez-les, ou appuyez sur Échap.</translation>
    </message>
</context>
<context>
    <name>tiebreak::ClassesView</name>
    <message>
        <source>Click a cell to see its records.</source>
        <translation>Cliquez sur une cellule pour voir ses notices.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln record(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %Ln notice</numerusform>
            <numerusform>%1&#xa0;: %Ln notices</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, class by class</source>
        <translation>%1, classe par classe</translation>
    </message>
    <message>
        <source>Precision: right when it says so. Recall: how much of the class it finds.</source>
        <translation>Précision&#xa0;: juste quand il le dit. Rappel&#xa0;: part de la classe qu’il trouve.</translation>
    </message>
    <message>
        <source>%1 says</source>
        <translation>%1 dit</translation>
    </message>
    <message>
        <source>What it confuses</source>
        <translation>Ce qu’il confond</translation>
    </message>
    <message>
        <source>Gray: right. Color: wrong.</source>
        <translation>Gris&#xa0;: juste. Couleur&#xa0;: faux.</translation>
    </message>
</context>
<context>
    <name>tiebreak::CodebookDialog</name>
    <message>
        <source>Codebook</source>
        <translation>Grille de codage</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>No predictions were found, so you are asked to include or exclude each record. You can change that here, also later.</source>
        <translation>Aucune prédiction n’a été trouvée&#xa0;; il vous est donc demandé d’inclure ou d’exclure chaque notice. Vous pouvez changer cela ici, même plus tard.</translation>
    </message>
    <message>
        <source>The first records</source>
        <translation>Les premières notices</translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation>Comment lire %1</translation>
    </message>
    <message>
        <source>The first records, read that way</source>
        <translation>Les premières notices, lues ainsi</translation>
    </message>
    <message>
        <source>&amp;Load…</source>
        <translation>&amp;Charger…</translation>
    </message>
    <message>
        <source>Load a Codebook</source>
        <translation>Charger une grille de codage</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save the Codebook</source>
        <translation>Enregistrer la grille de codage</translation>
    </message>
    <message>
        <source>Not yet usable</source>
        <translation>Pas encore utilisable</translation>
    </message>
    <message>
        <source>That file holds your records or labels. Choose another name.</source>
        <translation>Ce fichier contient vos notices ou vos étiquettes. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Enregistrée dans %1.</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>&amp;Défaire…</translation>
    </message>
    <message>
        <source>Each change says how many labels it touches, and can be undone on any later day. They take effect when you apply them.</source>
        <translation>Chaque modification indique combien d’étiquettes elle touche, et peut être annulée plus tard. Elles prennent effet quand vous les appliquez.</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>&amp;Questions</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>Ad&amp;vanced</source>
        <translation>A&amp;vancé</translation>
    </message>
    <message>
        <source>The codebook of %1</source>
        <translation>La grille de codage de %1</translation>
    </message>
    <message>
        <source>The changes to the codebook</source>
        <translation>Les modifications de la grille</translation>
    </message>
    <message>
        <source>The codebook has not been changed.</source>
        <translation>La grille de codage n’a pas été modifiée.</translation>
    </message>
    <message>
        <source>&amp;Redo…</source>
        <translation>&amp;Rétablir…</translation>
    </message>
    <message>
        <source>This is a guess from the first records. If a column is missing or misread in the table below, correct it under Advanced.</source>
        <translation>Ceci est déduit des premières notices. Si une colonne manque ou est mal lue dans le tableau ci-dessous, corrigez-la sous Avancé.</translation>
    </message>
</context>
<context>
    <name>tiebreak::CodebookWatch</name>
    <message>
        <source>Take It Now</source>
        <translation>L’appliquer maintenant</translation>
    </message>
    <message>
        <source>The codebook has changed. It takes effect as soon as you pause.</source>
        <translation>La grille de codage a changé. Elle prendra effet dès que vous ferez une pause.</translation>
    </message>
</context>
<context>
    <name>tiebreak::CodersPane</name>
    <message>
        <source>The coders’ answers</source>
        <translation>Les réponses des codeurs</translation>
    </message>
    <message>
        <source>Click an answer to take it, or press a coder’s number to take all of theirs.</source>
        <translation>Cliquez sur une réponse pour la prendre, ou tapez le numéro d’un codeur pour prendre les siennes.</translation>
    </message>
    <message>
        <source>The screeners’ decisions</source>
        <translation>Les décisions des réviseurs</translation>
    </message>
</context>
<context>
    <name>tiebreak::CodingStep</name>
    <message>
        <source>Nobody has coded a record of this sample yet.</source>
        <translation>Personne n’a encore codé de notice de cet échantillon.</translation>
    </message>
    <message>
        <source>&amp;Code Blind…</source>
        <translation>&amp;Coder à l’aveugle…</translation>
    </message>
    <message>
        <source>Each coder labels the sample without seeing any prediction, stratum or other coder’s label. Work in the order given: then even a half-finished sample is a random one. Coders can take turns on this computer, or work from a blind pack (step 3).</source>
        <translation>Chaque codeur étiquette l’échantillon sans voir ni prédiction, ni strate, ni étiquette d’un autre codeur. Suivez l’ordre donné&#xa0;: même à moitié fait, l’échantillon reste alors aléatoire. Les codeurs peuvent se relayer à cet ordinateur, ou travailler sur un lot à l’aveugle (étape 3).</translation>
    </message>
    <message>
        <source>Coders</source>
        <translation>Codeurs</translation>
    </message>
    <message>
        <source>%1 of %2 labels</source>
        <translation>Étiquettes&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Code blind</source>
        <translation>Coder à l’aveugle</translation>
    </message>
    <message>
        <source>&amp;Questions to Ask…</source>
        <translation>Questions à &amp;poser…</translation>
    </message>
    <message>
        <source>C&amp;oders…</source>
        <translation>C&amp;odeurs…</translation>
    </message>
    <message>
        <source>Only these people’s labels enter the progress and the estimates of “%1”. Other labels on its records are kept.</source>
        <translation>Seules les étiquettes de ces personnes entrent dans l’avancement et les estimations de «&#xa0;%1&#xa0;». Les autres étiquettes de ses notices sont conservées.</translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln record(s) left to code. Do not look at them in the Review tab first, or your labels will not count as blind.</source>
        <translation>
            <numerusform>Il vous reste %Ln notice à coder. Ne la regardez pas d’abord dans l’onglet Révision, sinon votre étiquette ne comptera pas comme donnée à l’aveugle.</numerusform>
            <numerusform>Il vous reste %Ln notices à coder. Ne les regardez pas d’abord dans l’onglet Révision, sinon vos étiquettes ne compteront pas comme données à l’aveugle.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiebreak::CommandList</name>
    <message>
        <source>Type part of a command’s name</source>
        <translation>Tapez une partie du nom d’une commande</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
</context>
<context>
    <name>tiebreak::ConnectDialog</name>
    <message>
        <source>Connect to a Team</source>
        <translation>Se connecter à une équipe</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>Se &amp;connecter</translation>
    </message>
    <message>
        <source>&amp;Remember it on this computer, in ~/.pgpass</source>
        <translation>Le &amp;retenir sur cet ordinateur, dans ~/.pgpass</translation>
    </message>
    <message>
        <source>needed only if the database holds several</source>
        <translation>requis seulement si la base en contient plusieurs</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Adresse&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>&amp;Mot de passe&#xa0;:</translation>
    </message>
    <message>
        <source>Review’s &amp;name:</source>
        <translation>&amp;Nom de la révision&#xa0;:</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>The first to connect starts the shared review, and the others join it and get its codebook. The database gets labels, notes, samples and added abstracts, with their records’ ids and titles. You can go on labeling without a connection.</source>
        <translation>La première personne à se connecter crée la révision partagée&#xa0;; les autres la rejoignent et reçoivent sa grille. La base reçoit les étiquettes, les notes, les échantillons et les résumés ajoutés, avec l’identifiant et le titre de leurs notices. Vous pouvez continuer d’étiqueter sans connexion.</translation>
    </message>
    <message>
        <source>&amp;Join Anyway</source>
        <translation>Re&amp;joindre quand même</translation>
    </message>
    <message>
        <source>Started the shared review “%1”. Your colleagues open their own copy of the records, and connect to the same database.</source>
        <translation>La révision partagée «&#xa0;%1&#xa0;» est créée. Vos collègues ouvrent leur propre copie des notices, et se connectent à la même base.</translation>
    </message>
    <message>
        <source>Joined the shared review “%1”.</source>
        <translation>Vous avez rejoint la révision partagée «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>tiebreak::CurvesView</name>
    <message>
        <source>%1 has no scores for “%2” in these records, so there is no curve and no threshold to set.</source>
        <translation>%1 n’a pas de scores pour «&#xa0;%2&#xa0;» dans ces notices&#xa0;: il n’y a ni courbe ni seuil à régler.</translation>
    </message>
    <message>
        <source>No record here is labeled “%1”, and a curve takes records both in a class and outside it.</source>
        <translation>Aucune notice n’est étiquetée «&#xa0;%1&#xa0;» ici, et une courbe demande des notices dans la classe et hors de celle-ci.</translation>
    </message>
    <message>
        <source>Every record here is labeled “%1”, and a curve takes records both in a class and outside it.</source>
        <translation>Toutes les notices sont étiquetées «&#xa0;%1&#xa0;» ici, et une courbe demande des notices dans la classe et hors de celle-ci.</translation>
    </message>
    <message>
        <source>Cl&amp;ass</source>
        <translation>C&amp;lasse</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Drag along a curve to move the threshold. One that is chosen on these records will look better here than on new ones.</source>
        <translation>Glissez le long d’une courbe pour déplacer le seuil. Choisi sur ces notices, il paraîtra meilleur ici que sur de nouvelles.</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Seuil</translation>
    </message>
    <message>
        <source>or &amp;recall to reach</source>
        <translation>ou rappel &amp;visé</translation>
    </message>
    <message>
        <source>False alarm rate</source>
        <translation>Taux de fausses alertes</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>Courbe ROC</translation>
    </message>
    <message>
        <source>with the area under it</source>
        <translation>avec son aire</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Précision et rappel</translation>
    </message>
    <message>
        <source>with the average precision</source>
        <translation>avec la précision moyenne</translation>
    </message>
    <message>
        <source>on the %1 records with this score</source>
        <translation>sur les %1 notices qui ont ce score</translation>
    </message>
</context>
<context>
    <name>tiebreak::DensityPlot</name>
    <message>
        <source>Records</source>
        <translation>Notices</translation>
    </message>
</context>
<context>
    <name>tiebreak::DesignStep</name>
    <message>
        <source>Design</source>
        <translation>Plan de sondage</translation>
    </message>
    <message>
        <source>Flow of records</source>
        <translation>Flux des notices</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>There is no sample yet. Draw one, or adopt one that was drawn elsewhere.</source>
        <translation>Il n’y a pas encore d’échantillon. Tirez-en un, ou reprenez un échantillon tiré ailleurs.</translation>
    </message>
    <message>
        <source>&amp;Draw a Sample…</source>
        <translation>&amp;Tirer un échantillon…</translation>
    </message>
    <message>
        <source>&amp;Adopt a Sample…</source>
        <translation>&amp;Reprendre un échantillon…</translation>
    </message>
    <message>
        <source>Table of id, stratum and stratum_size</source>
        <translation>Tableau de colonnes id, stratum et stratum_size</translation>
    </message>
    <message>
        <source>Only a random sample can say how common a class is, or how good a teacher is. Strata let you draw more from the records where a rare class is likely; weights then make up for it.</source>
        <translation>Seul un échantillon aléatoire peut dire la fréquence d’une classe, ou la qualité d’un enseignant. Les strates permettent de tirer davantage là où une classe rare est probable&#xa0;; les poids le compensent ensuite.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln notice</numerusform>
            <numerusform>%Ln notices</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the sample “%1”. Its labels stay.</source>
        <translation>L’échantillon «&#xa0;%1&#xa0;» est supprimé. Ses étiquettes restent.</translation>
    </message>
    <message>
        <source>Remove the sample “%1”?</source>
        <translation>Supprimer l’échantillon «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its strata, weights and order are forgotten, and this cannot be undone. Its labels stay.

%1</source>
        <translation>Ses strates, ses poids et son ordre seront oubliés, sans annulation possible. Ses étiquettes restent.

%1</translation>
    </message>
    <message>
        <source>&amp;Keep It</source>
        <translation>Le &amp;garder</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tirer</translation>
    </message>
</context>
<context>
    <name>tiebreak::DetailPane</name>
    <message>
        <source>Record</source>
        <translation>Notice</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Raw JSON</source>
        <translation>JSON brut</translation>
    </message>
    <message>
        <source>&amp;Open the DOI</source>
        <translation>&amp;Ouvrir le DOI</translation>
    </message>
    <message>
        <source>Label &amp;History</source>
        <translation>&amp;Historique des étiquettes</translation>
    </message>
    <message>
        <source>Raw &amp;JSON</source>
        <translation>&amp;JSON brut</translation>
    </message>
    <message>
        <source>Text Si&amp;ze</source>
        <translation>Taille du te&amp;xte</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>&amp;Agrandir le texte</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>&amp;Réduire le texte</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Usual Text Size</source>
        <translation>Taille &amp;habituelle du texte</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Select a record to read it here.</source>
        <translation>Choisissez une notice pour la lire ici.</translation>
    </message>
    <message>
        <source>Press %1 to open the %2 page.</source>
        <translation>Appuyez sur %1 pour ouvrir la page %2.</translation>
    </message>
    <message>
        <source>You have not labeled this record yet.</source>
        <translation>Vous n’avez pas encore étiqueté cette notice.</translation>
    </message>
    <message>
        <source>Nobody has labeled this record yet.</source>
        <translation>Personne n’a encore étiqueté cette notice.</translation>
    </message>
</context>
<context>
    <name>tiebreak::DisagreementPage</name>
    <message>
        <source>Choose two different raters. Curators appear here once they have labeled.</source>
        <translation>Choisissez deux évaluateurs différents. Les réviseurs figurent ici dès qu’ils ont étiqueté.</translation>
    </message>
    <message>
        <source>The final answer is made of the curators’ own, so this says nothing of reliability.</source>
        <translation>La réponse finale est faite de celles des réviseurs&#xa0;; ceci ne dit donc rien de la fiabilité.</translation>
    </message>
    <message>
        <source>Agreement says how alike they are, not who is right. Blue figures lead to their records.</source>
        <translation>L’accord ne dit pas qui a raison. Les chiffres en bleu mènent à leurs notices.</translation>
    </message>
    <message>
        <source>First rater</source>
        <translation>Premier évaluateur</translation>
    </message>
    <message>
        <source>Second rater</source>
        <translation>Second évaluateur</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>with</source>
        <translation>à</translation>
    </message>
    <message>
        <source>&amp;Answers</source>
        <translation>&amp;Réponses</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Scores</translation>
    </message>
    <message>
        <source>&amp;Whom curators side with</source>
        <translation>À qui les réviseurs &amp;donnent raison</translation>
    </message>
    <message>
        <source>%1 against %2, in all records</source>
        <translation>%1 face à %2, dans toutes les notices</translation>
    </message>
    <message>
        <source>%1 against %2, in the records of your search</source>
        <translation>%1 face à %2, dans les notices de votre recherche</translation>
    </message>
    <message>
        <source>%1: where they differ most</source>
        <translation>%1&#xa0;: où ils diffèrent le plus</translation>
    </message>
</context>
<context>
    <name>tiebreak::DrawDialog</name>
    <message>
        <source>Draw a Sample</source>
        <translation>Tirer un échantillon</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Tirer</translation>
    </message>
    <message>
        <source>all records; or a search, such as year&gt;=2020</source>
        <translation>toutes les notices&#xa0;; ou une recherche, comme year&gt;=2020</translation>
    </message>
    <message>
        <source>Neyman’s rule draws more where the teachers’ scores leave more doubt about the class of most interest.</source>
        <translation>La règle de Neyman tire davantage là où les scores des enseignants laissent plus de doute sur la classe d’intérêt.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Décompte…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Tirage…</translation>
    </message>
    <message>
        <source>Class of most &amp;interest</source>
        <translation>Classe d’&amp;intérêt</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>Par&amp;mi</translation>
    </message>
    <message>
        <source>&amp;Add a Stratum</source>
        <translation>&amp;Ajouter une strate</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>M&amp;onter</translation>
    </message>
    <message>
        <source>Su&amp;ggest</source>
        <translation>Sugg&amp;érer</translation>
    </message>
    <message>
        <source>A record is in the first stratum whose query it matches.</source>
        <translation>Une notice va dans la première strate dont la requête la retient.</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Tai&amp;lle</translation>
    </message>
    <message>
        <source>A&amp;llocate</source>
        <translation>&amp;Répartition</translation>
    </message>
    <message>
        <source>&amp;Minimum in each stratum</source>
        <translation>Minim&amp;um par strate</translation>
    </message>
    <message>
        <source>%1 of %2 records will be drawn.</source>
        <translation>Notices à tirer&#xa0;: %1 sur %2.</translation>
    </message>
</context>
<context>
    <name>tiebreak::DuplicatesStep</name>
    <message>
        <source>To settle</source>
        <translation>À trancher</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Réunies</translation>
    </message>
    <message>
        <source>Kept apart</source>
        <translation>Séparées</translation>
    </message>
    <message>
        <source>Pair: &amp;Same Work</source>
        <translation>Paire&#xa0;: &amp;même travail</translation>
    </message>
    <message>
        <source>Pair: D&amp;ifferent Works</source>
        <translation>Paire&#xa0;: tra&amp;vaux différents</translation>
    </message>
    <message>
        <source>&amp;Next Pair</source>
        <translation>Paire &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Previous Pair</source>
        <translation>Paire &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Pair</source>
        <translation>&amp;Annuler la dernière paire</translation>
    </message>
    <message>
        <source>Sure duplicates are joined already, and each work is screened once. Nothing is deleted. If in doubt, keep a pair apart, because a wrong join hides a study.</source>
        <translation>Les doublons sûrs sont déjà réunis, et chaque travail n’est trié qu’une fois. Rien n’est supprimé. Dans le doute, séparez la paire, car une réunion erronée cache une étude.</translation>
    </message>
    <message>
        <source>Same work</source>
        <translation>Même travail</translation>
    </message>
    <message>
        <source>Different works</source>
        <translation>Différents</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) to settle</source>
        <translation>
            <numerusform>%Ln paire à trancher</numerusform>
            <numerusform>%Ln paires à trancher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln removed</source>
        <translation>
            <numerusform>%Ln retiré</numerusform>
            <numerusform>%Ln retirés</numerusform>
        </translation>
    </message>
    <message>
        <source>Pair %L1 of %L2</source>
        <translation>Paire %L1 sur %L2</translation>
    </message>
    <message>
        <source>No pair is left to settle.</source>
        <translation>Il ne reste aucune paire à trancher.</translation>
    </message>
    <message>
        <source>There is no such pair.</source>
        <translation>Il n’y a aucune paire de ce genre.</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Doublons</translation>
    </message>
</context>
<context>
    <name>tiebreak::EstimatePane</name>
    <message>
        <source>Estimates and 95% intervals</source>
        <translation>Estimations et intervalles à 95&#xa0;%</translation>
    </message>
</context>
<context>
    <name>tiebreak::EstimateStep</name>
    <message>
        <source>&amp;Prevalence</source>
        <translation>&amp;Prévalence</translation>
    </message>
    <message>
        <source>&amp;Teachers</source>
        <translation>&amp;Enseignants</translation>
    </message>
    <message>
        <source>&amp;Groups</source>
        <translation>&amp;Groupes</translation>
    </message>
    <message>
        <source>Agreement between coders</source>
        <translation>Accord entre codeurs</translation>
    </message>
    <message>
        <source>Before adjudication, and without weights. It says how alike they are, not who is right.</source>
        <translation>Avant arbitrage et sans pondération. Il dit à quel point ils se ressemblent, pas qui a raison.</translation>
    </message>
    <message>
        <source>&amp;Agreement</source>
        <translation>Acco&amp;rd</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Classe</translation>
    </message>
    <message>
        <source>Groups &amp;by</source>
        <translation>Gro&amp;upes par</translation>
    </message>
    <message>
        <source>&amp;Within</source>
        <translation>&amp;Dans</translation>
    </message>
    <message>
        <source>%1 of %2 final</source>
        <translation>Finales&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Toutes les notices</translation>
    </message>
    <message>
        <source>%1, within %2</source>
        <translation>%1, dans %2</translation>
    </message>
    <message>
        <source>%1, by stratum</source>
        <translation>%1, par strate</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimer</translation>
    </message>
    <message>
        <source>weighted, from the sample “%1” as coded by %2 · n = %3 in the whole sample</source>
        <translation>pondéré, d’après l’échantillon «&#xa0;%1&#xa0;» codé par %2 · n = %3 dans tout l’échantillon</translation>
    </message>
    <message>
        <source>The interval that leads in tables, plots and the report. The melded one is wider, and safer for a rare class. Korn and Graubard’s is better known.</source>
        <translation>L’intervalle mis en avant dans les tableaux, les graphiques et le rapport. Le fusionné est plus large, et plus sûr pour une classe rare. Celui de Korn et Graubard est plus connu.</translation>
    </message>
    <message>
        <source>&amp;Interval</source>
        <translation>&amp;Intervalle</translation>
    </message>
    <message>
        <source>Estimates are weighted, and counts are not. %1 of %2 drawn records have a final answer.</source>
        <translation>Les estimations sont pondérées, les effectifs non. %1 des %2 notices tirées ont une réponse finale.</translation>
    </message>
</context>
<context>
    <name>tiebreak::EvaluationChooser</name>
    <message>
        <source>The reference is the curators’ final answer, or else the label that the file came with.</source>
        <translation>La référence est la réponse finale des réviseurs, sinon l’étiquette venue du fichier.</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>Qu&amp;estion</translation>
    </message>
    <message>
        <source>A&amp;gainst</source>
        <translation>Con&amp;tre</translation>
    </message>
</context>
<context>
    <name>tiebreak::EvaluationPage</name>
    <message>
        <source>Leave Out Ta&amp;ken Answers</source>
        <translation>Sans les ré&amp;ponses reprises</translation>
    </message>
    <message>
        <source>&amp;Save a Report…</source>
        <translation>&amp;Rapport…</translation>
    </message>
    <message>
        <source>&amp;Classes</source>
        <translation>&amp;Classes</translation>
    </message>
    <message>
        <source>&amp;Where it fails</source>
        <translation>&amp;Où il échoue</translation>
    </message>
    <message>
        <source>C&amp;urves and threshold</source>
        <translation>Co&amp;urbes et seuil</translation>
    </message>
    <message>
        <source>Cal&amp;ibration</source>
        <translation>Cali&amp;bration</translation>
    </message>
    <message>
        <source>Fi&amp;xed and broken</source>
        <translation>Corr&amp;igé et dégradé</translation>
    </message>
    <message>
        <source>Weighte&amp;d estimates</source>
        <translation>Esti&amp;mations pondérées</translation>
    </message>
    <message>
        <source>Only the records of your search count.</source>
        <translation>Seules les notices de votre recherche comptent.</translation>
    </message>
    <message>
        <source>The queue’s own filter is ignored.</source>
        <translation>Le filtre propre à la file est ignoré.</translation>
    </message>
    <message>
        <source>Check the &amp;Mistakes of %1</source>
        <translation>Voir les erreurs &amp;de %1</translation>
    </message>
    <message>
        <source>Where %1 fails</source>
        <translation>Où %1 échoue</translation>
    </message>
</context>
<context>
    <name>tiebreak::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>Records:</source>
        <translation>Notices&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format&#xa0;:</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>Fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exporter vers</translation>
    </message>
    <message>
        <source>The current &amp;view</source>
        <translation>La &amp;vue actuelle</translation>
    </message>
    <message>
        <source>The &amp;selection</source>
        <translation>La &amp;sélection</translation>
    </message>
    <message>
        <source>&amp;All labeled records</source>
        <translation>&amp;Toutes les notices étiquetées</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be written.</source>
        <translation>
            <numerusform>%Ln notice sera écrite.</numerusform>
            <numerusform>%Ln notices seront écrites.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2.</source>
        <translation>%1&#xa0;: %L2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) will be left out, as this format needs an answer to every question of the codebook, asked or not.</source>
        <translation>
            <numerusform>%Ln étiquette sera omise, car ce format exige une réponse à chaque question de la grille, posée ou non.</numerusform>
            <numerusform>%Ln étiquettes seront omises, car ce format exige une réponse à chaque question de la grille, posée ou non.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file exists, and will be replaced.</source>
        <translation>Le fichier existe, et sera remplacé.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>The records, with their fields and labels</source>
        <translation>Les notices, avec leurs champs et leurs étiquettes</translation>
    </message>
    <message>
        <source>Records by class</source>
        <translation>Notices par classe</translation>
    </message>
    <message>
        <source>Co&amp;ntents:</source>
        <translation>Co&amp;ntenu&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;All records</source>
        <translation>&amp;Toutes les notices</translation>
    </message>
    <message>
        <source>A training set: only the id, the text and the label</source>
        <translation>Un jeu d’entraînement&#xa0;: seulement l’identifiant, le texte et l’étiquette</translation>
    </message>
</context>
<context>
    <name>tiebreak::ExportOptions</name>
    <message>
        <source>All columns…</source>
        <translation>Toutes les colonnes…</translation>
    </message>
    <message>
        <source>Split the labeled ones for &amp;training, validation and test</source>
        <translation>Répartir les étiquetées en &amp;entraînement, validation et test</translation>
    </message>
    <message>
        <source>Add a &amp;data card: source, query, classes and checksum</source>
        <translation>Ajouter une fiche de &amp;données&#xa0;: source, requête, classes et somme de contrôle</translation>
    </message>
    <message>
        <source>Labels &amp;of:</source>
        <translation>Éti&amp;quettes de&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>&amp;Colonnes&#xa0;:</translation>
    </message>
    <message>
        <source>Training share</source>
        <translation>Part d’entraînement</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>Part de validation</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>Part de test</translation>
    </message>
    <message>
        <source>Balance by %1</source>
        <translation>Équilibrer selon %1</translation>
    </message>
    <message>
        <source>Seed: </source>
        <translation>Graine&#xa0;: </translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Tick the columns that the table should have.</source>
        <translation>Cochez les colonnes que le tableau doit avoir.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)…</source>
        <translation>
            <numerusform>%Ln colonne…</numerusform>
            <numerusform>%Ln colonnes…</numerusform>
        </translation>
    </message>
    <message>
        <source>Include fetched and pasted a&amp;bstracts, which are their publishers’ text</source>
        <translation>Inclure les résumés récupérés et collés, &amp;qui sont le texte de leurs éditeurs</translation>
    </message>
    <message>
        <source>Include the records of a&amp;udit samples, and their duplicates</source>
        <translation>Inclure les notices des échantillons d’a&amp;udit, et leurs doublons</translation>
    </message>
    <message>
        <source>&amp;Leave out the answers that were taken from a teacher</source>
        <translation>Écarter &amp;les réponses reprises d’un enseignant</translation>
    </message>
</context>
<context>
    <name>tiebreak::FacetPane</name>
    <message>
        <source>Filters</source>
        <translation>Filtres</translation>
    </message>
    <message>
        <source>No record to count</source>
        <translation>Aucune notice à compter</translation>
    </message>
    <message>
        <source>Only this range</source>
        <translation>Cet intervalle seul</translation>
    </message>
    <message>
        <source>Drag to choose a range.</source>
        <translation>Glissez pour choisir.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>tiebreak::FetchDialog</name>
    <message>
        <source>Fetch Missing Abstracts from OpenAlex</source>
        <translation>Récupérer les résumés manquants auprès d’OpenAlex</translation>
    </message>
    <message>
        <source>&amp;Fetch</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>Optional. It is never stored.</source>
        <translation>Facultative. Elle n’est jamais enregistrée.</translation>
    </message>
    <message>
        <source>&amp;Records:</source>
        <translation>&amp;Notices&#xa0;:</translation>
    </message>
    <message>
        <source>OpenAlex &amp;key:</source>
        <translation>&amp;Clé OpenAlex&#xa0;:</translation>
    </message>
    <message>
        <source>Abstracts are kept in the review file. They are their publishers’ text, so only blind packs carry them unless you ask.</source>
        <translation>Les résumés sont gardés dans le fichier de révision. Comme ils sont le texte de leurs éditeurs, seuls les lots à l’aveugle les contiennent, sauf si vous le demandez.</translation>
    </message>
    <message>
        <source>This record</source>
        <translation>Cette notice</translation>
    </message>
    <message numerus="yes">
        <source>The current view (%Ln record(s))</source>
        <translation>
            <numerusform>La vue actuelle (%Ln notice)</numerusform>
            <numerusform>La vue actuelle (%Ln notices)</numerusform>
        </translation>
    </message>
    <message>
        <source>The sample “%1”</source>
        <translation>L’échantillon «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Décompte…</translation>
    </message>
</context>
<context>
    <name>tiebreak::FileActions</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Code&amp;book…</source>
        <translation>&amp;Grille de codage…</translation>
    </message>
    <message>
        <source>Bac&amp;kups…</source>
        <translation>Sau&amp;vegardes…</translation>
    </message>
    <message>
        <source>&amp;Problems…</source>
        <translation>&amp;Problèmes…</translation>
    </message>
    <message>
        <source>Save a copy with the labels?</source>
        <translation>Enregistrer une copie avec les étiquettes&#xa0;?</translation>
    </message>
    <message>
        <source>A file of this kind is never changed. Your labels are safe in %1, and you need not save.

A copy as JSON Lines can hold them too, as “direct_labels”. For CSV or RIS, use Export.</source>
        <translation>Un fichier de ce type n’est jamais modifié. Vos étiquettes sont en sûreté dans %1, et vous n’avez pas à enregistrer.

Une copie en JSON Lines peut aussi les contenir, sous «&#xa0;direct_labels&#xa0;». Pour du CSV ou du RIS, utilisez Exporter.</translation>
    </message>
    <message>
        <source>&amp;Save a Copy…</source>
        <translation>&amp;Enregistrer une copie…</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Enregistrer une copie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The export failed. %1</source>
        <translation>L’exportation a échoué. %1</translation>
    </message>
    <message>
        <source>There is nothing to save</source>
        <translation>Il n’y a rien à enregistrer</translation>
    </message>
    <message>
        <source>Your labels are safe in %1. A copy of the records can be saved only when everything is shown.</source>
        <translation>Vos étiquettes sont en sûreté dans %1. Une copie des notices ne peut être enregistrée que si tout est affiché.</translation>
    </message>
    <message>
        <source>Save a Repor&amp;t…</source>
        <translation>Enregistrer u&amp;n rapport…</translation>
    </message>
    <message>
        <source>Save a Report as PDF or HTML</source>
        <translation>Enregistrer un rapport en PDF ou en HTML</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 est écrit.</translation>
    </message>
    <message>
        <source>Write Labels into the &amp;Source</source>
        <translation>Écrire les étiquettes dans la &amp;source</translation>
    </message>
</context>
<context>
    <name>tiebreak::FileTask</name>
    <message>
        <source>Another file is still being written. Wait for it, or cancel it below, and try again.</source>
        <translation>Un autre fichier est encore en cours d’écriture. Attendez, ou annulez-le ci-dessous, puis réessayez.</translation>
    </message>
</context>
<context>
    <name>tiebreak::FindBar</name>
    <message>
        <source>&amp;Search</source>
        <translation>Re&amp;chercher</translation>
    </message>
    <message>
        <source>Find by &amp;Id or DOI…</source>
        <translation>Chercher par &amp;identifiant ou DOI…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>F&amp;ilters</source>
        <translation>&amp;Filtres</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Back to the Previous View</source>
        <translation>Vue précéd&amp;ente</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>Vue sui&amp;vante</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Saved &amp;Views</source>
        <translation>Vue&amp;s enregistrées</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vues</translation>
    </message>
    <message>
        <source>&amp;Save This View…</source>
        <translation>&amp;Enregistrer cette vue…</translation>
    </message>
    <message>
        <source>&amp;Remove “%1”</source>
        <translation>&amp;Supprimer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Save this view as</source>
        <translation>Enregistrer cette vue sous</translation>
    </message>
    <message>
        <source>The search and the order are kept with the review.</source>
        <translation>La recherche et l’ordre sont conservés avec la révision.</translation>
    </message>
    <message>
        <source>A view has this name already.</source>
        <translation>Une vue porte déjà ce nom.</translation>
    </message>
</context>
<context>
    <name>tiebreak::FlowStep</name>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 a été écrit.</translation>
    </message>
    <message>
        <source>&amp;Go On with the Unread Records</source>
        <translation>&amp;Reprendre les notices non lues</translation>
    </message>
    <message>
        <source>PRISMA 2020 flow diagram</source>
        <translation>Diagramme de flux PRISMA 2020</translation>
    </message>
    <message>
        <source>&amp;Save the Figure</source>
        <translation>Enregistrer la fi&amp;gure</translation>
    </message>
    <message>
        <source>As SVG…</source>
        <translation>En SVG…</translation>
    </message>
    <message>
        <source>As PNG…</source>
        <translation>En PNG…</translation>
    </message>
    <message>
        <source>As PDF…</source>
        <translation>En PDF…</translation>
    </message>
    <message>
        <source>&amp;Methods Paragraph…</source>
        <translation>Paragraphe de &amp;méthodes…</translation>
    </message>
    <message>
        <source>Export the &amp;Included…</source>
        <translation>Exporter les &amp;inclus…</translation>
    </message>
    <message>
        <source>Export the E&amp;xcluded</source>
        <translation>Exporter les e&amp;xclus</translation>
    </message>
    <message>
        <source>For Excel…</source>
        <translation>Pour Excel…</translation>
    </message>
    <message>
        <source>As CSV…</source>
        <translation>En CSV…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Methods Paragraph</source>
        <translation>Paragraphe de méthodes</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>C&amp;opier</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Inachevé</translation>
    </message>
    <message>
        <source>PRISMA</source>
        <translation>PRISMA</translation>
    </message>
</context>
<context>
    <name>tiebreak::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>tiebreak::FormPreview</name>
    <message>
        <source>Coders are no longer asked:</source>
        <translation>On ne demande plus aux codeurs&#xa0;:</translation>
    </message>
    <message>
        <source>Coders are asked:</source>
        <translation>On demande aux codeurs&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tiebreak::FullTextBar</name>
    <message>
        <source>Full Te&amp;xt</source>
        <translation>Te&amp;xte intégral</translation>
    </message>
    <message>
        <source>&amp;Open the PDF</source>
        <translation>&amp;Ouvrir le PDF</translation>
    </message>
    <message>
        <source>&amp;Attach a PDF…</source>
        <translation>&amp;Joindre un PDF…</translation>
    </message>
    <message>
        <source>Shift+P</source>
        <translation>Shift+P</translation>
    </message>
    <message>
        <source>Attach a PDF</source>
        <translation>Joindre un PDF</translation>
    </message>
    <message>
        <source>&amp;Take the PDF Off</source>
        <translation>&amp;Retirer le PDF</translation>
    </message>
    <message>
        <source>Open the PDF</source>
        <translation>Ouvrir le PDF</translation>
    </message>
    <message>
        <source>Attach…</source>
        <translation>Joindre…</translation>
    </message>
    <message>
        <source>No program could be started to show %1.</source>
        <translation>Aucun programme n’a pu être lancé pour afficher %1.</translation>
    </message>
    <message>
        <source>✓ This report has its PDF.</source>
        <translation>✓ Ce rapport a son PDF.</translation>
    </message>
    <message>
        <source>No PDF yet. Drop one on this window.</source>
        <translation>Pas encore de PDF. Déposez-en un sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Detach the PDF</source>
        <translation>Détacher le PDF</translation>
    </message>
</context>
<context>
    <name>tiebreak::GuidePane</name>
    <message>
        <source>Guidelines</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>&amp;Guidelines</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Guide&amp;lines…</source>
        <translation>Consi&amp;gnes…</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Critères</translation>
    </message>
</context>
<context>
    <name>tiebreak::GuidelinesDialog</name>
    <message>
        <source>Guidelines</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Un par ligne</translation>
    </message>
    <message>
        <source>&amp;Instructions:</source>
        <translation>&amp;Instructions&#xa0;:</translation>
    </message>
    <message>
        <source>C&amp;lass:</source>
        <translation>C&amp;lasse&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Definition:</source>
        <translation>&amp;Définition&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Examples:</source>
        <translation>E&amp;xemples&#xa0;:</translation>
    </message>
    <message>
        <source>The guidelines go into blind packs with the codebook.</source>
        <translation>Les consignes accompagnent la grille de codage dans les lots à l’aveugle.</translation>
    </message>
    <message>
        <source>Does the meaning change?</source>
        <translation>Le sens change-t-il&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>The changed definitions touch %Ln label(s). If their meaning is another now, those should be checked again.</source>
        <translation>
            <numerusform>Les définitions modifiées touchent %Ln étiquette. Si leur sens n’est plus le même, une revérification s’impose.</numerusform>
            <numerusform>Les définitions modifiées touchent %Ln étiquettes. Si leur sens n’est plus le même, une revérification s’impose.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Check Them Again</source>
        <translation>Les &amp;revérifier</translation>
    </message>
    <message>
        <source>Only the &amp;Wording Changes</source>
        <translation>Seule la &amp;formulation change</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>It was not saved</source>
        <translation>L’enregistrement a échoué</translation>
    </message>
</context>
<context>
    <name>tiebreak::HeatMap</name>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1&#xa0;%</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1 k</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1 M</translation>
    </message>
</context>
<context>
    <name>tiebreak::HighlightsDialog</name>
    <message>
        <source>Highlights</source>
        <translation>Surlignages</translation>
    </message>
    <message>
        <source>Name of list %1</source>
        <translation>Nom de la liste %1</translation>
    </message>
    <message>
        <source>Separate words and phrases by commas. Whole words are marked, whatever their case and accents, and random* marks any that begins so. The lists go into blind packs with the codebook.</source>
        <translation>Séparez les mots et les expressions par des virgules. Les mots entiers sont surlignés, sans égard à la casse ni aux accents, et aléat* surligne tout mot qui commence ainsi. Les listes accompagnent la grille de codage dans les lots à l’aveugle.</translation>
    </message>
</context>
<context>
    <name>tiebreak::HuntBar</name>
    <message>
        <source>Positives found, against records read</source>
        <translation>Notices positives trouvées, selon les notices lues</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Détails…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This is not the queue’s next record, so it will not count toward stopping.</source>
        <translation>Ce n’est pas la prochaine notice de la file&#xa0;: elle ne comptera pas pour l’arrêt.</translation>
    </message>
    <message>
        <source>Stop Here…</source>
        <translation>Arrêter ici…</translation>
    </message>
    <message>
        <source>Stop screening here?</source>
        <translation>Arrêter le tri ici&#xa0;?</translation>
    </message>
    <message>
        <source>The records of this view that nobody has read will count as left unread by the stopping rule, in the PRISMA figure and the methods paragraph. You can go on with them later.</source>
        <translation>Les notices de cette vue que personne n’a lues compteront comme non lues selon la règle d’arrêt, dans la figure PRISMA et le paragraphe de méthodes. Vous pourrez les reprendre plus tard.</translation>
    </message>
    <message>
        <source>&amp;Leave Them Unread</source>
        <translation>Les &amp;laisser non lues</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>You have stopped, and this record is left unread.</source>
        <translation>Vous avez arrêté, et cette notice reste non lue.</translation>
    </message>
</context>
<context>
    <name>tiebreak::HuntDialog</name>
    <message>
        <source>Most Likely Next</source>
        <translation>Les plus probables d’abord</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>Optional: a search whose matches come first until you find a positive</source>
        <translation>Facultatif&#xa0;: une recherche dont les résultats passent en premier, jusqu’à la première notice positive</translation>
    </message>
    <message>
        <source>&amp;Look for:</source>
        <translation>&amp;Chercher&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Start with:</source>
        <translation>Co&amp;mmencer par&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Find at least:</source>
        <translation>En &amp;trouver au moins&#xa0;:</translation>
    </message>
    <message>
        <source>With a &amp;confidence of:</source>
        <translation>Avec une con&amp;fiance de&#xa0;:</translation>
    </message>
    <message>
        <source>Save the &amp;Report…</source>
        <translation>Enregistrer le &amp;rapport…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Records read in the queue’s order</source>
        <translation>Notices lues dans l’ordre de la file</translation>
    </message>
    <message>
        <source>Positives found</source>
        <translation>Positives trouvées</translation>
    </message>
    <message>
        <source>The curators’ labels · %1 · n = %2</source>
        <translation>Étiquettes des réviseurs · %1 · n = %2</translation>
    </message>
    <message>
        <source>all records</source>
        <translation>toutes les notices</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 a été écrit.</translation>
    </message>
    <message>
        <source>After each label, the unread records of this view are ranked again, by their words and by any teachers’ scores. It never labels a record for you.</source>
        <translation>Après chaque étiquette, les notices non lues de cette vue sont reclassées selon leurs mots et les éventuels scores des enseignants. Aucune n’est jamais étiquetée à votre place.</translation>
    </message>
</context>
<context>
    <name>tiebreak::IdDialog</name>
    <message>
        <source>Find by Id or DOI</source>
        <translation>Chercher par identifiant ou DOI</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Type one to go to its record, or paste a list to see only those.</source>
        <translation>Tapez-en un pour aller à sa notice, ou collez une liste pour ne voir que celles-là.</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln record(s).</source>
        <translation>
            <numerusform>%Ln notice trouvée.</numerusform>
            <numerusform>%Ln notices trouvées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unknown: %1</source>
        <translation>
            <numerusform>%Ln inconnu&#xa0;: %1</numerusform>
            <numerusform>%Ln inconnus&#xa0;: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiebreak::KeyCap</name>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
</context>
<context>
    <name>tiebreak::LabelActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Save and &amp;Next</source>
        <translation>&amp;Enregistrer et continuer</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>&amp;Passer</translation>
    </message>
    <message>
        <source>Mark for &amp;Later</source>
        <translation>Marquer pour plus &amp;tard</translation>
    </message>
    <message>
        <source>Mark as &amp;Unresolved</source>
        <translation>Marquer comme non résol&amp;ue</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>Change Con&amp;fidence</source>
        <translation>Changer la con&amp;fiance</translation>
    </message>
    <message>
        <source>Write a No&amp;te</source>
        <translation>Écrire une &amp;note</translation>
    </message>
    <message>
        <source>&amp;Discard the Draft</source>
        <translation>Abandonner le &amp;brouillon</translation>
    </message>
    <message>
        <source>&amp;Remove My Label</source>
        <translation>Retirer &amp;mon étiquette</translation>
    </message>
    <message>
        <source>&amp;Questions to Ask…</source>
        <translation>&amp;Questions à poser…</translation>
    </message>
    <message>
        <source>Take the Answers of Coder %1</source>
        <translation>Prendre les réponses du codeur %1</translation>
    </message>
    <message>
        <source>Take the Answers of %1</source>
        <translation>Prendre les réponses de %1</translation>
    </message>
    <message>
        <source>Take What the Teachers &amp;Agree On</source>
        <translation>Prendre ce sur quoi les enseignants s’&amp;accordent</translation>
    </message>
    <message>
        <source>%1: Yes</source>
        <translation>%1&#xa0;: Oui</translation>
    </message>
    <message>
        <source>%1: No</source>
        <translation>%1&#xa0;: Non</translation>
    </message>
    <message>
        <source>Save on &amp;One Key</source>
        <translation>Enregistrer d’une seule touc&amp;he</translation>
    </message>
    <message>
        <source>Numbered &amp;Choices</source>
        <translation>Choi&amp;x numérotés</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Choix %1</translation>
    </message>
    <message>
        <source>&amp;Keep the Reference Label</source>
        <translation>&amp;Garder l’étiquette de référence</translation>
    </message>
</context>
<context>
    <name>tiebreak::LabelPanel</name>
    <message>
        <source>Save and next</source>
        <translation>Enregistrer et continuer</translation>
    </message>
    <message>
        <source>Your decision</source>
        <translation>Votre décision</translation>
    </message>
    <message>
        <source>Your label</source>
        <translation>Votre étiquette</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Non résolue</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>Accord</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation>À trancher</translation>
    </message>
    <message>
        <source>✓ Decided</source>
        <translation>✓ Tranchée</translation>
    </message>
    <message>
        <source>? Unresolved</source>
        <translation>? Non résolue</translation>
    </message>
    <message>
        <source>✎ Draft, not saved</source>
        <translation>✎ Brouillon</translation>
    </message>
    <message>
        <source>⚑ Marked for later</source>
        <translation>⚑ Pour plus tard</translation>
    </message>
    <message>
        <source>Not labeled</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>◐ Saved, partial</source>
        <translation>◐ Partielle</translation>
    </message>
    <message>
        <source>✓ Saved</source>
        <translation>✓ Enregistrée</translation>
    </message>
    <message>
        <source>Previous record: %1</source>
        <translation>Notice précédente&#xa0;: %1</translation>
    </message>
    <message>
        <source>↻ To check again</source>
        <translation>↻ À revérifier</translation>
    </message>
    <message>
        <source>Not retrieved</source>
        <translation>Non obtenu</translation>
    </message>
</context>
<context>
    <name>tiebreak::Labeler</name>
    <message>
        <source>“%1” is not among the questions that you are asked.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des questions qui vous sont posées.</translation>
    </message>
    <message>
        <source>“%1” follows from your other answers.</source>
        <translation>«&#xa0;%1&#xa0;» découle de vos autres réponses.</translation>
    </message>
    <message>
        <source>Nobody has labeled this record yet.</source>
        <translation>Personne n’a encore étiqueté cette notice.</translation>
    </message>
    <message>
        <source>The coders differ on “%1”. Decide it, or mark the record as unresolved.</source>
        <translation>Les codeurs divergent sur «&#xa0;%1&#xa0;». Tranchez, ou marquez la notice comme non résolue.</translation>
    </message>
    <message>
        <source>There is nothing to save yet. Answer a question, or skip this record.</source>
        <translation>Il n’y a encore rien à enregistrer. Répondez à une question, ou passez cette notice.</translation>
    </message>
    <message>
        <source>Saved, and the predictions are now shown. Save again to go on.</source>
        <translation>Enregistrée&#xa0;; les prédictions sont maintenant affichées. Enregistrez de nouveau pour continuer.</translation>
    </message>
    <message>
        <source>Saved. No other record in this view is waiting for a label.</source>
        <translation>Enregistrée. Aucune autre notice de cette vue n’attend d’étiquette.</translation>
    </message>
    <message numerus="yes">
        <source>Changed your label on %Ln record(s).</source>
        <translation>
            <numerusform>Votre étiquette est modifiée sur %Ln notice.</numerusform>
            <numerusform>Votre étiquette est modifiée sur %Ln notices.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your label is removed. Undo brings it back.</source>
        <translation>Votre étiquette est retirée. Annuler la rétablit.</translation>
    </message>
    <message>
        <source>No other record in this view is waiting for a label.</source>
        <translation>Aucune autre notice de cette vue n’attend d’étiquette.</translation>
    </message>
    <message>
        <source>No longer marked for later.</source>
        <translation>N’est plus marquée pour plus tard.</translation>
    </message>
    <message>
        <source>Marked for later. Search for is:later to come back to it.</source>
        <translation>Marquée pour plus tard. Cherchez is:later pour y revenir.</translation>
    </message>
    <message>
        <source>That record is no longer in the source.</source>
        <translation>Cette notice n’est plus dans la source.</translation>
    </message>
    <message numerus="yes">
        <source>Undid your last save, on %Ln record(s).</source>
        <translation>
            <numerusform>Votre dernier enregistrement est annulé, sur %Ln notice.</numerusform>
            <numerusform>Votre dernier enregistrement est annulé, sur %Ln notices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Redid your last save, on %Ln record(s).</source>
        <translation>
            <numerusform>Votre dernier enregistrement est rétabli, sur %Ln notice.</numerusform>
            <numerusform>Votre dernier enregistrement est rétabli, sur %Ln notices.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such answer to take on this record.</source>
        <translation>Il n’y a pas de telle réponse à reprendre sur cette notice.</translation>
    </message>
    <message>
        <source>This record is in an audit sample, and correcting it by a teacher would bias the audit. Skip it instead.</source>
        <translation>Cette notice est dans un échantillon d’audit, et la corriger d’après un enseignant biaiserait l’audit. Passez-la plutôt.</translation>
    </message>
    <message>
        <source>Your last answer differs from another curator’s, so it counts once it is adjudicated.</source>
        <translation>Votre dernière réponse diffère de celle d’un autre réviseur&#xa0;: elle comptera après l’arbitrage.</translation>
    </message>
    <message>
        <source>The answer to “%1” was split. Choose one of its parts.</source>
        <translation>La réponse à «&#xa0;%1&#xa0;» a été scindée. Choisissez l’une de ses parties.</translation>
    </message>
    <message>
        <source>Saved. No other record is waiting here, so press Stop to return to the overview.</source>
        <translation>Enregistré. Aucune autre notice n’attend ici&#xa0;: appuyez sur Terminer pour revenir à la vue d’ensemble.</translation>
    </message>
    <message>
        <source>Press Enter to store this as the decision of %1.</source>
        <translation>Appuyez sur Entrée pour enregistrer ceci comme décision de %1.</translation>
    </message>
    <message>
        <source>The last label is partial, with “%1” open, so its record still counts as left.</source>
        <translation>La dernière étiquette est partielle, car «&#xa0;%1&#xa0;» est sans réponse&#xa0;; sa notice reste donc à faire.</translation>
    </message>
</context>
<context>
    <name>tiebreak::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>Éti&amp;quette</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Ouverts &amp;récemment</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Clear the Cac&amp;he…</source>
        <translation>Vider le &amp;cache…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>&amp;Change Keys…</source>
        <translation>&amp;Modifier les touches…</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Chercher une commande…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Searching</source>
        <translation>&amp;Recherche</translation>
    </message>
    <message>
        <source>&amp;About Tiebreak</source>
        <translation>À &amp;propos de Tiebreak</translation>
    </message>
    <message>
        <source>Clear the cache?</source>
        <translation>Vider le cache&#xa0;?</translation>
    </message>
    <message>
        <source>It takes up %1, and makes large sources reopen quickly. It holds no labels.</source>
        <translation>Il occupe %1, et accélère la réouverture des grandes sources. Il ne contient aucune étiquette.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vider</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Open a Folder of Records</source>
        <translation>Ouvrir un dossier de notices</translation>
    </message>
    <message>
        <source>Open a File of Records</source>
        <translation>Ouvrir un fichier de notices</translation>
    </message>
    <message>
        <source>%1 (working copy)</source>
        <translation>%1 (copie de travail)</translation>
    </message>
    <message>
        <source>You and your labels are now in a copy, %1. Open that one from now on; the original is unchanged.</source>
        <translation>Vous et vos étiquettes êtes maintenant dans une copie, %1. Ouvrez désormais celle-ci&#xa0;; l’original est inchangé.</translation>
    </message>
    <message>
        <source>Loading the rest…</source>
        <translation>Chargement du reste…</translation>
    </message>
</context>
<context>
    <name>tiebreak::MergeActions</name>
    <message>
        <source>&amp;Merge Labels…</source>
        <translation>F&amp;usionner des étiquettes…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Merge…</source>
        <translation>Annuler la &amp;dernière fusion…</translation>
    </message>
    <message>
        <source>A Colleague’s Records, Review File or Table of Labels</source>
        <translation>Notices, fichier de révision ou tableau d’étiquettes d’un collègue</translation>
    </message>
    <message>
        <source>Undo the merge of %1?</source>
        <translation>Annuler la fusion de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Its labels are taken back, except those that were changed since. They stay in the history, and you can merge the file again.</source>
        <translation>Ses étiquettes sont retirées, sauf celles qui ont été modifiées depuis. Elles restent dans l’historique, et vous pourrez fusionner le fichier de nouveau.</translation>
    </message>
    <message>
        <source>&amp;Undo the Merge</source>
        <translation>&amp;Défaire la fusion</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>tiebreak::MergeDialog</name>
    <message>
        <source>Merge Labels</source>
        <translation>Fusionner des étiquettes</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message>
        <source>a &amp;person</source>
        <translation>une &amp;personne</translation>
    </message>
    <message>
        <source>a m&amp;odel</source>
        <translation>un &amp;modèle</translation>
    </message>
    <message>
        <source>The labels are &amp;by</source>
        <translation>Les étiquettes sont &amp;de</translation>
    </message>
    <message>
        <source>&amp;Take the file’s version of the labels that differ</source>
        <translation>Prendre la &amp;version du fichier pour les étiquettes qui diffèrent</translation>
    </message>
    <message>
        <source>Labels by rater</source>
        <translation>Étiquettes par évaluateur</translation>
    </message>
    <message>
        <source>Labels that are left out</source>
        <translation>Étiquettes laissées de côté</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Storing…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>No record has these ids: %1</source>
        <translation>Aucune notice n’a ces identifiants&#xa0;: %1</translation>
    </message>
    <message>
        <source>Every label is valid, and has its record here.</source>
        <translation>Chaque étiquette est valide, et sa notice est ici.</translation>
    </message>
    <message>
        <source>There is nothing new to merge.</source>
        <translation>Il n’y a rien de nouveau à fusionner.</translation>
    </message>
    <message>
        <source>The file does not say whose labels it holds. Give a name, and say whether it is a person or a model.</source>
        <translation>Le fichier ne dit pas de qui sont ses étiquettes. Donnez un nom, et dites si c’est une personne ou un modèle.</translation>
    </message>
</context>
<context>
    <name>tiebreak::MistakeBar</name>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>The label is right</source>
        <translation>L’étiquette est juste</translation>
    </message>
    <message>
        <source>%1 is right</source>
        <translation>%1 a raison</translation>
    </message>
    <message>
        <source>No labeled record here has such a mistake.</source>
        <translation>Aucune notice étiquetée n’a une telle erreur ici.</translation>
    </message>
</context>
<context>
    <name>tiebreak::ModeBar</name>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Mode</translation>
    </message>
    <message>
        <source>&amp;Show Everything</source>
        <translation>&amp;Tout afficher</translation>
    </message>
    <message>
        <source>&amp;Blind</source>
        <translation>À l’a&amp;veugle</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Label First, Then Reveal</source>
        <translation>Étiqueter d’abord, &amp;révéler ensuite</translation>
    </message>
    <message>
        <source>&amp;Adjudicate</source>
        <translation>&amp;Arbitrer</translation>
    </message>
    <message>
        <source>Restore the &amp;Order</source>
        <translation>Rétablir l’&amp;ordre</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Terminer</translation>
    </message>
    <message>
        <source>Blind. The sample is out of its shuffled order, so a half-finished one would not be random.</source>
        <translation>À l’aveugle. L’échantillon n’est plus dans son ordre aléatoire&#xa0;: à moitié fait, il ne serait pas aléatoire.</translation>
    </message>
    <message>
        <source>Blind: predictions and other people’s labels are hidden.</source>
        <translation>À l’aveugle&#xa0;: les prédictions et les étiquettes des autres sont masquées.</translation>
    </message>
    <message>
        <source>Label first: a record’s predictions appear once your label is saved, unless it is in a sample.</source>
        <translation>Étiqueter d’abord&#xa0;: les prédictions d’une notice paraissent une fois votre étiquette enregistrée, sauf dans un échantillon.</translation>
    </message>
    <message>
        <source>Adjudicating: your decision is stored beside the coders’ labels, which stay. Predictions are hidden.</source>
        <translation>Arbitrage&#xa0;: votre décision s’ajoute aux étiquettes des codeurs, qui restent. Les prédictions sont masquées.</translation>
    </message>
    <message>
        <source>Coding the sample “%1” blind: predictions and other people’s labels are hidden.</source>
        <translation>Codage à l’aveugle de l’échantillon «&#xa0;%1&#xa0;»&#xa0;: les prédictions et les étiquettes d’autrui sont masquées.</translation>
    </message>
    <message>
        <source>Blind, but not in a sample. To code one, stop and use the Audit tab.</source>
        <translation>À l’aveugle, mais hors de tout échantillon. Pour en coder un, arrêtez et passez par l’onglet Audit.</translation>
    </message>
    <message>
        <source>Coding your share of “%1” blind: predictions and other people’s labels are hidden.</source>
        <translation>Codage à l’aveugle de votre part de «&#xa0;%1&#xa0;»&#xa0;: les prédictions et les étiquettes des autres sont masquées.</translation>
    </message>
    <message>
        <source>%1: you are screening as %2, and the others’ decisions are hidden.</source>
        <translation>%1&#xa0;: vous triez sous le nom %2, et les décisions des autres sont masquées.</translation>
    </message>
    <message>
        <source>Settling conflicts: your decision counts, and the screeners’ own stay on record.</source>
        <translation>Arbitrage des conflits&#xa0;: votre décision compte, et celles des réviseurs sont conservées.</translation>
    </message>
</context>
<context>
    <name>tiebreak::MoveDialog</name>
    <message>
        <source>Move Unfinished Work</source>
        <translation>Déplacer le travail inachevé</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Déplacer</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln left</source>
        <translation>
            <numerusform>%1, %Ln restante</numerusform>
            <numerusform>%1, %Ln restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>toutes</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>D&amp;e&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Vers&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;How many:</source>
        <translation>&amp;Combien&#xa0;:</translation>
    </message>
    <message>
        <source>Records to move: %1</source>
        <translation>Notices à déplacer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing is left that these people do not have already.</source>
        <translation>Il ne reste rien que ces personnes n’aient déjà.</translation>
    </message>
    <message>
        <source>Only records that the coder has not begun are moved, from the end of their queue. Nobody gets a record twice. You can name a new coder. Tell a coder who has a pack, because that does not change.</source>
        <translation>Seules les notices que le codeur n’a pas commencées sont déplacées, en partant de la fin de sa file. Personne ne reçoit une notice deux fois. Vous pouvez nommer un nouveau codeur. Prévenez un codeur qui a un lot, car celui-ci ne change pas.</translation>
    </message>
</context>
<context>
    <name>tiebreak::Notices</name>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Work on a Copy</source>
        <translation>Travailler sur une copie</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>Réta&amp;blir</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Show &amp;Problems</source>
        <translation>&amp;Voir les problèmes</translation>
    </message>
    <message>
        <source>Your last change was not stored; it is still on screen. %1</source>
        <translation>Votre dernière modification n’a pas été enregistrée&#xa0;; elle est encore à l’écran. %1</translation>
    </message>
    <message>
        <source>Read-only: %1</source>
        <translation>Lecture seule&#xa0;: %1</translation>
    </message>
    <message>
        <source>Labels are stored, but their backup is not: %1</source>
        <translation>Les étiquettes sont enregistrées, mais pas leur sauvegarde&#xa0;: %1</translation>
    </message>
    <message>
        <source>Some records could not be read, and were left out.</source>
        <translation>Des notices illisibles ont été laissées de côté.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) vanished from the source. Nothing is lost: saving writes every label again.</source>
        <translation>
            <numerusform>%Ln étiquette a disparu de la source. Rien n’est perdu&#xa0;: enregistrer réécrit toutes les étiquettes.</numerusform>
            <numerusform>%Ln étiquettes ont disparu de la source. Rien n’est perdu&#xa0;: enregistrer réécrit toutes les étiquettes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your labels are safe in the review file.</source>
        <translation>Vos étiquettes sont en sûreté dans le fichier de révision.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Aucune étiquette</translation>
    </message>
    <message>
        <source>Which version of the label by %1 do you want?</source>
        <translation>Quelle version de l’étiquette posée par %1 voulez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>%1

Made here:
%2

In the source now:
%3

Only what differs is shown. The other version stays in the history.</source>
        <translation>%1

Faite ici&#xa0;:
%2

Dans la source à présent&#xa0;:
%3

Seules les différences sont affichées. L’autre version reste dans l’historique.</translation>
    </message>
    <message>
        <source>The One Made &amp;Here</source>
        <translation>Celle d’&amp;ici</translation>
    </message>
    <message>
        <source>The One in the &amp;Source</source>
        <translation>Celle de la &amp;source</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>Décider plus tard</translation>
    </message>
    <message>
        <source>Never…</source>
        <translation>Jamais…</translation>
    </message>
    <message>
        <source>Stop offering this backup?</source>
        <translation>Ne plus proposer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>Its labels will not be offered for this source again.</source>
        <translation>Ses étiquettes ne seront plus proposées pour cette source.</translation>
    </message>
    <message>
        <source>&amp;Stop Offering It</source>
        <translation>&amp;Ne plus la proposer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) kept but not applied, for want of the right record. If you changed the source, undo that change.</source>
        <translation>
            <numerusform>%Ln étiquette est conservée mais non appliquée, faute de la bonne notice. Si vous avez modifié la source, annulez cette modification.</numerusform>
            <numerusform>%Ln étiquettes sont conservées mais non appliquées, faute de la bonne notice. Si vous avez modifié la source, annulez cette modification.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A backup of %1 has labels, drafts or history that are missing here, for %Ln record(s).</source>
        <translation>
            <numerusform>Une sauvegarde de %1 contient, pour %Ln notice, des étiquettes, des brouillons ou un historique qui manquent ici.</numerusform>
            <numerusform>Une sauvegarde de %1 contient, pour %Ln notices, des étiquettes, des brouillons ou un historique qui manquent ici.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The labels of %Ln record(s) were changed both here and in another copy or program. Both versions are kept.</source>
        <translation>
            <numerusform>Les étiquettes de %Ln notice ont été modifiées à la fois ici et dans une autre copie ou un autre programme. Les deux versions sont conservées.</numerusform>
            <numerusform>Les étiquettes de %Ln notices ont été modifiées à la fois ici et dans une autre copie ou un autre programme. Les deux versions sont conservées.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1

In use now:
%2

The other version:
%3

Only what differs is shown. Both versions stay in the history.</source>
        <translation>%1

Version en usage&#xa0;:
%2

Autre version&#xa0;:
%3

Seules les différences sont affichées. Les deux versions restent dans l’historique.</translation>
    </message>
    <message>
        <source>The One in &amp;Use</source>
        <translation>La version en &amp;usage</translation>
    </message>
    <message>
        <source>The &amp;Other Version</source>
        <translation>L’&amp;autre version</translation>
    </message>
    <message>
        <source>Labeled on %1</source>
        <translation>Étiquetée le %1</translation>
    </message>
    <message>
        <source>Write Them…</source>
        <translation>Les écrire…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Your labels are safe in the review file. To have them in your records too, press %1.</source>
        <translation>Vos étiquettes sont en sûreté dans le fichier de révision. Pour les avoir aussi dans vos notices, appuyez sur %1.</translation>
    </message>
</context>
<context>
    <name>tiebreak::PathsPage</name>
    <message>
        <source>&amp;Id:</source>
        <translation>&amp;Identifiant&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>Te&amp;xt:</source>
        <translation>Te&amp;xte&#xa0;:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>the models’ names, between commas</source>
        <translation>les noms des modèles, séparés par des virgules</translation>
    </message>
    <message>
        <source>T&amp;eachers:</source>
        <translation>&amp;Enseignants&#xa0;:</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Its name in labels and searches.</source>
        <translation>Son nom dans les étiquettes et les recherches.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>How it is answered.</source>
        <translation>Comment on y répond.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>As the records name them, between commas, in the order of the scores.</source>
        <translation>Comme les notices les nomment, séparées par des virgules, dans l’ordre des scores.</translation>
    </message>
    <message>
        <source>Scores in</source>
        <translation>Scores dans</translation>
    </message>
    <message>
        <source>The field with the scores. {teacher} and {class} stand for their names.</source>
        <translation>Le champ des scores. {teacher} et {class} tiennent lieu de leurs noms.</translation>
    </message>
    <message>
        <source>Answer in</source>
        <translation>Réponse dans</translation>
    </message>
    <message>
        <source>The field with a teacher’s answer. Without it, the answer follows from the scores.</source>
        <translation>Le champ de la réponse d’un enseignant. Sans lui, la réponse découle des scores.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>A score from this up means yes.</source>
        <translation>Un score qui l’atteint veut dire oui.</translation>
    </message>
    <message>
        <source>A field with decisions that were made before. They become the rater “earlier”.</source>
        <translation>Un champ de décisions prises auparavant. Elles deviennent l’évaluateur «&#xa0;earlier&#xa0;».</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>&amp;Add a Question</source>
        <translation>&amp;Ajouter une question</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>&amp;Undo My Changes</source>
        <translation>Annuler mes &amp;modifications</translation>
    </message>
    <message>
        <source>Double-click a cell, or type in it, to change it.</source>
        <translation>Double-cliquez sur une cellule, ou tapez-y, pour la modifier.</translation>
    </message>
    <message>
        <source>how sure the model is of its answer, be that yes or no</source>
        <translation>la certitude du modèle quant à sa réponse, que ce soit oui ou non</translation>
    </message>
    <message>
        <source>the probability that the answer is yes</source>
        <translation>la probabilité que la réponse soit oui</translation>
    </message>
    <message>
        <source>The s&amp;core beside an answer is</source>
        <translation>Le sc&amp;ore qui accompagne une réponse est</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Oui ou non</translation>
    </message>
    <message>
        <source>One class</source>
        <translation>Une classe</translation>
    </message>
    <message>
        <source>Any classes</source>
        <translation>Plusieurs classes</translation>
    </message>
    <message>
        <source>File’s label in</source>
        <translation>Étiquette du fichier dans</translation>
    </message>
</context>
<context>
    <name>tiebreak::PresetList</name>
    <message>
        <source>&amp;Presets</source>
        <translation>Réponses types</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>&amp;Save These Answers as a Preset…</source>
        <translation>&amp;Garder ces réponses comme réponses types…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>What is this preset called?</source>
        <translation>Quel nom donner à ces réponses types&#xa0;?</translation>
    </message>
    <message>
        <source>Its key will fill in these answers, and leave the others as they are.

%1</source>
        <translation>Leur touche inscrira ces réponses, et laissera les autres telles quelles.

%1</translation>
    </message>
    <message>
        <source>There is room for %1 presets. Remove one, or give the name of one to replace.</source>
        <translation>Il y a place pour %1 jeux de réponses types. Retirez-en un, ou donnez le nom de celui à remplacer.</translation>
    </message>
</context>
<context>
    <name>tiebreak::PromptPane</name>
    <message>
        <source>%1 lists all the classes.</source>
        <translation>%1 affiche toutes les classes.</translation>
    </message>
    <message>
        <source>For several classes, press %1.</source>
        <translation>Pour plusieurs classes, appuyez sur %1.</translation>
    </message>
    <message>
        <source>All answered</source>
        <translation>Tout est répondu</translation>
    </message>
    <message>
        <source>%1 saves and goes on. To change an answer, press its letter, or undo.</source>
        <translation>%1 enregistre et passe à la suite. Pour changer une réponse, appuyez sur sa lettre, ou annulez.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>tiebreak::QuestionEditor</name>
    <message>
        <source>Not answered</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>accord</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sans réponse</translation>
    </message>
    <message>
        <source>Take the answer of %1: %2</source>
        <translation>Prendre la réponse de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>You judged it, and none of these applies.</source>
        <translation>Vous avez jugé la notice, et aucune ne s’applique.</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 prend %2</translation>
    </message>
    <message>
        <source>Enter picks · a comma ticks several</source>
        <translation>Entrée choisit · une virgule en coche plusieurs</translation>
    </message>
    <message>
        <source>Enter picks</source>
        <translation>Entrée choisit</translation>
    </message>
    <message>
        <source>Del clears</source>
        <translation>Suppr efface</translation>
    </message>
    <message>
        <source>%1 ruled out some classes and did not decide the others. Taking that gives: %2</source>
        <translation>%1 a écarté certaines classes et n’a pas tranché les autres. Reprendre cette réponse donne&#xa0;: %2</translation>
    </message>
    <message>
        <source>Esc leaves it open</source>
        <translation>Échap laisse sans réponse</translation>
    </message>
    <message>
        <source>check again</source>
        <translation>à revérifier</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (retirée)</translation>
    </message>
</context>
<context>
    <name>tiebreak::QuestionsPage</name>
    <message>
        <source>Retired</source>
        <translation>Retirée</translation>
    </message>
    <message>
        <source>Questions and answers</source>
        <translation>Questions et réponses</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Définition</translation>
    </message>
    <message>
        <source>&amp;Add a Question…</source>
        <translation>&amp;Ajouter une question…</translation>
    </message>
    <message>
        <source>Add an Ans&amp;wer…</source>
        <translation>Ajouter une ré&amp;ponse…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>De&amp;fine…</source>
        <translation>&amp;Définir…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>F&amp;usionner…</translation>
    </message>
    <message>
        <source>S&amp;plit…</source>
        <translation>Sc&amp;inder…</translation>
    </message>
    <message>
        <source>Re&amp;tire…</source>
        <translation>R&amp;etirer…</translation>
    </message>
    <message>
        <source>&amp;Key…</source>
        <translation>&amp;Touche…</translation>
    </message>
</context>
<context>
    <name>tiebreak::QueueBar</name>
    <message>
        <source>Queue</source>
        <translation>File</translation>
    </message>
    <message>
        <source>No queue</source>
        <translation>Sans file d’attente</translation>
    </message>
    <message>
        <source>Seed: </source>
        <translation>Graine&#xa0;: </translation>
    </message>
    <message>
        <source>Most likely next…</source>
        <translation>Les plus probables d’abord…</translation>
    </message>
    <message>
        <source>Learns from your labels, and says when you can stop.</source>
        <translation>Apprend de vos étiquettes, et dit quand vous pouvez arrêter.</translation>
    </message>
</context>
<context>
    <name>tiebreak::RatesPane</name>
    <message>
        <source>Group by</source>
        <translation>Grouper par</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The share that differs, with 95% intervals, in the %1 groups whose intervals start highest.</source>
        <translation>La part de divergences, avec intervalles à 95&#xa0;%, dans les %1 groupes dont l’intervalle commence le plus haut.</translation>
    </message>
    <message>
        <source>The share that differs, with 95% intervals.</source>
        <translation>La part de divergences, avec intervalles à 95&#xa0;%.</translation>
    </message>
    <message>
        <source>No record here has an answer from both.</source>
        <translation>Aucune notice n’a ici de réponse des deux.</translation>
    </message>
    <message>
        <source>Where they differ</source>
        <translation>Où ils divergent</translation>
    </message>
    <message>
        <source>%1 By %2 · %3</source>
        <translation>%1 Par %2 · %3</translation>
    </message>
    <message>
        <source>%1: %2 differ (%3 to %4)</source>
        <translation>%1&#xa0;: %2 divergent (de %3 à %4)</translation>
    </message>
    <message>
        <source>Lines are 95% intervals. Click one to see its records.</source>
        <translation>Intervalles à 95&#xa0;%. Cliquez sur l’un d’eux pour voir ses notices.</translation>
    </message>
    <message>
        <source>The top %1 of %2 groups.</source>
        <translation>Les %1 premiers groupes sur %2.</translation>
    </message>
    <message>
        <source>Any field</source>
        <translation>Tous les champs</translation>
    </message>
    <message>
        <source>No group of %1 records or more differs more than the rest.</source>
        <translation>Aucun groupe d’au moins %1 notices ne diffère plus que le reste.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Places to look, with 95% intervals. Gray ones could be chance.</source>
        <translation>Des pistes, avec leurs intervalles à 95&#xa0;%. Les grises peuvent tenir du hasard.</translation>
    </message>
</context>
<context>
    <name>tiebreak::ReadingFields</name>
    <message>
        <source>E&amp;ncoding:</source>
        <translation>E&amp;ncodage&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Between cells:</source>
        <translation>Entre les ce&amp;llules&#xa0;:</translation>
    </message>
    <message>
        <source>S&amp;heet:</source>
        <translation>&amp;Feuille&#xa0;:</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barre verticale</translation>
    </message>
</context>
<context>
    <name>tiebreak::RecordModel</name>
    <message>
        <source>In searches: %1</source>
        <translation>Dans les recherches&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>tiebreak::RecordPairView</name>
    <message>
        <source>The two records</source>
        <translation>Les deux notices</translation>
    </message>
</context>
<context>
    <name>tiebreak::RecordTable</name>
    <message>
        <source>Records</source>
        <translation>Notices</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>&amp;Colonnes…</translation>
    </message>
    <message>
        <source>Order of the Source</source>
        <translation>Ordre de la source</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Sort B&amp;y</source>
        <translation>T&amp;rier par</translation>
    </message>
    <message>
        <source>Drag a column’s heading in the table to move it. The usual columns give way in a narrow table; once you choose your own, they all stay.</source>
        <translation>Faites glisser l’en-tête d’une colonne pour la déplacer. Les colonnes habituelles s’effacent dans un tableau étroit&#xa0;; dès que vous choisissez les vôtres, elles restent toutes.</translation>
    </message>
    <message>
        <source>No record matches this search. Change it, or clear it to see them all.

All words must be present. Write a OR b, -word and year:2010..2021; F1 shows more. note@me:word searches your notes.</source>
        <translation>Aucune notice ne répond à cette recherche. Modifiez-la, ou effacez-la pour tout voir.

Tous les mots doivent être présents. Écrivez a OR b, -mot et year:2010..2021&#xa0;; F1 en montre davantage. note@me:mot cherche dans vos notes.</translation>
    </message>
</context>
<context>
    <name>tiebreak::ReportStep</name>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Estimation…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Save as HT&amp;ML…</source>
        <translation>Enregistrer en HT&amp;ML…</translation>
    </message>
    <message>
        <source>Save as &amp;PDF…</source>
        <translation>Enregistrer en &amp;PDF…</translation>
    </message>
    <message>
        <source>Export the Sample with &amp;Weights…</source>
        <translation>&amp;Exporter l’échantillon avec ses poids…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Le fichier %1 est écrit.</translation>
    </message>
    <message>
        <source>HTML, PDF and CSV</source>
        <translation>HTML, PDF et CSV</translation>
    </message>
    <message>
        <source>&amp;Copy the Methods</source>
        <translation>&amp;Copier les méthodes</translation>
    </message>
    <message>
        <source>The methods paragraph is copied.</source>
        <translation>Le paragraphe des méthodes est copié.</translation>
    </message>
    <message>
        <source>The report opens with the findings. The methods, the design, agreement and every estimate follow. It leads with the class and the interval that are chosen in step 5.</source>
        <translation>Le rapport s’ouvre sur les résultats. Suivent les méthodes, le plan, l’accord et toutes les estimations. Il met en avant la classe et l’intervalle choisis à l’étape 5.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
</context>
<context>
    <name>tiebreak::ReviewPage</name>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>F&amp;ile d’attente</translation>
    </message>
    <message>
        <source>Select from 2 to %L1 records</source>
        <translation>Sélectionnez de 2 à %L1 notices</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) selected. Use Shift or Ctrl in the table, or Ctrl+A for the whole view.</source>
        <translation>
            <numerusform>%Ln notice sélectionnée. Utilisez Maj ou Ctrl dans le tableau, ou Ctrl+A pour toute la vue.</numerusform>
            <numerusform>%Ln notices sélectionnées. Utilisez Maj ou Ctrl dans le tableau, ou Ctrl+A pour toute la vue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Label %Ln record(s) at once?</source>
        <translation>
            <numerusform>Étiqueter %Ln notice d’un coup&#xa0;?</numerusform>
            <numerusform>Étiqueter %Ln notices d’un coup&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>%1

These answers replace yours to the same questions, and are marked as given in bulk. Your other answers stay. One undo takes it all back.</source>
        <translation>%1

Ces réponses remplacent les vôtres aux mêmes questions, et sont marquées comme données en lot. Vos autres réponses restent. Une seule annulation défait le tout.</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Label %Ln Record(s)</source>
        <translation>
            <numerusform>É&amp;tiqueter %Ln notice</numerusform>
            <numerusform>É&amp;tiqueter %Ln notices</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Give These Answers to the Selection…</source>
        <translation>Donner ces réponses à la &amp;sélection…</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>Readi&amp;ng Layout</source>
        <translation>Disposition de lecture</translation>
    </message>
    <message>
        <source>Most Likely Ne&amp;xt…</source>
        <translation>Les plus pro&amp;bables d’abord…</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>A sample keeps its random order</source>
        <translation>Un échantillon garde son ordre aléatoire</translation>
    </message>
    <message>
        <source>Reading its likeliest records first would bias its estimates. Clear the search to use this queue on the other records.</source>
        <translation>Lire d’abord ses notices les plus probables fausserait ses estimations. Effacez la recherche pour utiliser cette file sur les autres notices.</translation>
    </message>
</context>
<context>
    <name>tiebreak::SampleOptions</name>
    <message>
        <source>How many coders must agree for an answer to be final.</source>
        <translation>Combien de codeurs doivent s’accorder pour qu’une réponse soit finale.</translation>
    </message>
    <message>
        <source>The same seed gives the same sample, on any computer.</source>
        <translation>La même graine donne le même échantillon, sur tout ordinateur.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>C&amp;oders</source>
        <translation>&amp;Codeurs</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>&amp;Graine</translation>
    </message>
</context>
<context>
    <name>tiebreak::SavePrompts</name>
    <message>
        <source>Write labels into your records?</source>
        <translation>Écrire les étiquettes dans vos notices&#xa0;?</translation>
    </message>
    <message>
        <source>Tiebreak will change %1.

Only “direct_labels” changes; everything else stays as it is, byte for byte. Your labels are already safe in %2.

Or leave your files alone, and move your work to a copy in %3.</source>
        <translation>Tiebreak va modifier %1.

Seul «&#xa0;direct_labels&#xa0;» change&#xa0;; tout le reste demeure tel quel, à l’octet près. Vos étiquettes sont déjà en sûreté dans %2.

Ou laissez vos fichiers intacts, et poursuivez dans une copie, dans %3.</translation>
    </message>
    <message>
        <source>&amp;Write into Them</source>
        <translation>&amp;Y écrire</translation>
    </message>
    <message>
        <source>Work on a &amp;Copy</source>
        <translation>Travailler sur une &amp;copie</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Pas maintenant</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>&amp;Fermer quand même</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>&amp;Attendre</translation>
    </message>
    <message numerus="yes">
        <source>The labels of %Ln record(s) are not yet in %1. They are safe in the review file either way, and can be written the next time.</source>
        <translation>
            <numerusform>Les étiquettes de %Ln notice ne sont pas encore dans %1. Elles sont de toute façon en sûreté dans le fichier de révision, et pourront être écrites la prochaine fois.</numerusform>
            <numerusform>Les étiquettes de %Ln notices ne sont pas encore dans %1. Elles sont de toute façon en sûreté dans le fichier de révision, et pourront être écrites la prochaine fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the labels before closing?</source>
        <translation>Écrire les étiquettes avant de fermer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Write and Close</source>
        <translation>Écrire et &amp;fermer</translation>
    </message>
    <message>
        <source>Close Wi&amp;thout Writing</source>
        <translation>Fermer &amp;sans écrire</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Stop writing the file?</source>
        <translation>Arrêter l’écriture du fichier&#xa0;?</translation>
    </message>
    <message>
        <source>An export, a join or a copy is still being written. Closing now cancels it.</source>
        <translation>Une exportation, une jointure ou une copie est encore en cours d’écriture. Fermer maintenant l’annule.</translation>
    </message>
    <message numerus="yes">
        <source>the file of each record that you label in %1, which is %Ln file(s) so far</source>
        <translation>
            <numerusform>le fichier de chaque notice que vous étiquetez dans %1, soit %Ln fichier jusqu’ici</numerusform>
            <numerusform>le fichier de chaque notice que vous étiquetez dans %1, soit %Ln fichiers jusqu’ici</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiebreak::ScoreCard</name>
    <message>
        <source>Hidden until your label is complete and saved.</source>
        <translation>Masqué jusqu’à ce que votre étiquette soit complète et enregistrée.</translation>
    </message>
    <message>
        <source>≠ answers differ</source>
        <translation>≠ divergence</translation>
    </message>
    <message>
        <source>score gap %1</source>
        <translation>écart %1</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>aucun score</translation>
    </message>
    <message>
        <source>threshold %1</source>
        <translation>seuil %1</translation>
    </message>
    <message>
        <source>its answer</source>
        <translation>sa réponse</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>One record, %1: %2</source>
        <translation>Une notice, %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No record</source>
        <translation>Aucune notice</translation>
    </message>
    <message>
        <source>bar: score, mark: answer</source>
        <translation>barre&#xa0;: score, marque&#xa0;: réponse</translation>
    </message>
    <message>
        <source>line: threshold</source>
        <translation>trait&#xa0;: seuil</translation>
    </message>
    <message>
        <source>✓: the curator’s draft</source>
        <translation>✓&#xa0;: brouillon du réviseur</translation>
    </message>
    <message>
        <source>✓: the curator’s answer</source>
        <translation>✓&#xa0;: réponse du réviseur</translation>
    </message>
</context>
<context>
    <name>tiebreak::ScoreChart</name>
    <message>
        <source>square-root scale</source>
        <translation>échelle en racine carrée</translation>
    </message>
</context>
<context>
    <name>tiebreak::ScorePane</name>
    <message>
        <source>More Chart&amp;s</source>
        <translation>Autres &amp;graphiques</translation>
    </message>
    <message>
        <source>bar: score   mark: answer   ┃ threshold   ✓ yours</source>
        <translation>barre&#xa0;: score   marque&#xa0;: réponse   ┃ seuil   ✓ vous</translation>
    </message>
    <message>
        <source>bar: score   mark: answer   ✓ yours</source>
        <translation>barre&#xa0;: score   marque&#xa0;: réponse   ✓ vous</translation>
    </message>
</context>
<context>
    <name>tiebreak::ScoresView</name>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Score of %1 (square-root scale)</source>
        <translation>Score de %1 (échelle en racine carrée)</translation>
    </message>
    <message>
        <source>Score of %1</source>
        <translation>Score de %1</translation>
    </message>
    <message>
        <source>On the diagonal the scores agree. Drag over any of these plots to see its records.</source>
        <translation>Sur la diagonale, les scores s’accordent. Faites glisser sur un graphique pour voir ses notices.</translation>
    </message>
    <message>
        <source>Neither of these two raters has scores for this question.</source>
        <translation>Aucun de ces deux évaluateurs n’a de scores pour cette question.</translation>
    </message>
    <message>
        <source>Only one of these two raters has scores, so they are shown by the other’s answer.</source>
        <translation>Un seul de ces deux évaluateurs a des scores&#xa0;; ils sont donc présentés selon la réponse de l’autre.</translation>
    </message>
    <message>
        <source>n = %1 · records on a logarithmic scale</source>
        <translation>n = %1 · notices sur une échelle logarithmique</translation>
    </message>
</context>
<context>
    <name>tiebreak::ScreeningPage</name>
    <message>
        <source>Counting…</source>
        <translation>Décompte…</translation>
    </message>
    <message>
        <source>Assigning…</source>
        <translation>Attribution…</translation>
    </message>
    <message>
        <source>S&amp;creening</source>
        <translation>Sélec&amp;tion</translation>
    </message>
    <message>
        <source>Dupli&amp;cates</source>
        <translation>Dou&amp;blons</translation>
    </message>
    <message>
        <source>Se&amp;arches</source>
        <translation>&amp;Recherches</translation>
    </message>
    <message>
        <source>Adding…</source>
        <translation>Ajout…</translation>
    </message>
    <message>
        <source>&amp;Duplicates</source>
        <translation>&amp;Doublons</translation>
    </message>
    <message>
        <source>Studi&amp;es</source>
        <translation>Ét&amp;udes</translation>
    </message>
    <message>
        <source>PRISM&amp;A Flow</source>
        <translation>Flux PRISM&amp;A</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>&amp;Titles and Abstracts</source>
        <translation>&amp;Titres et résumés</translation>
    </message>
    <message>
        <source>&amp;Full Texts</source>
        <translation>Te&amp;xtes intégraux</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>The selected records now count as one work.</source>
        <translation>Les notices sélectionnées comptent désormais comme un seul travail.</translation>
    </message>
    <message>
        <source>The selected records now count as works of their own.</source>
        <translation>Les notices sélectionnées comptent désormais comme des travaux distincts.</translation>
    </message>
    <message>
        <source>&amp;Join the Selected Records</source>
        <translation>Réu&amp;nir les notices sélectionnées</translation>
    </message>
    <message>
        <source>Pa&amp;rt the Selected Records</source>
        <translation>Séparer &amp;les notices sélectionnées</translation>
    </message>
</context>
<context>
    <name>tiebreak::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Search (Ctrl+F): words, an id, year&gt;=2020, is:unlabeled, gap&gt;0.5 … F1 for more</source>
        <translation>Rechercher (Ctrl+F)&#xa0;: des mots, un identifiant, year&gt;=2020, is:unlabeled… Aide&#xa0;: F1</translation>
    </message>
</context>
<context>
    <name>tiebreak::SearchList</name>
    <message>
        <source>Searches</source>
        <translation>Recherches</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de données</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Notices</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>Ajouter des &amp;fichiers…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Or drop them here.</source>
        <translation>Ou déposez-les ici.</translation>
    </message>
    <message>
        <source>The Databases’ Exports</source>
        <translation>Les exports des bases de données</translation>
    </message>
</context>
<context>
    <name>tiebreak::SearchesStep</name>
    <message>
        <source>Add another database’s export or an updated search at any time, here or by dropping it on this page. Every decision stays, and only the new works are screened.</source>
        <translation>Ajoutez à tout moment l’export d’une autre base ou une recherche mise à jour, ici ou en le déposant sur cette page. Toutes les décisions restent, et seuls les nouveaux travaux sont triés.</translation>
    </message>
    <message>
        <source>&amp;Add Searches…</source>
        <translation>A&amp;jouter des recherches…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Reno&amp;mmer…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Retirer…</translation>
    </message>
    <message>
        <source>A file is missing</source>
        <translation>Un fichier manque</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln notice</numerusform>
            <numerusform>%Ln notices</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Searches</source>
        <translation>Ajouter des recherches</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Give an updated search the name of its database. The records that it had before are then not counted again.</source>
        <translation>Donnez à une recherche mise à jour le nom de sa base. Les notices qu’elle avait déjà ne sont alors pas recomptées.</translation>
    </message>
    <message>
        <source>Choose a search</source>
        <translation>Choisissez une recherche</translation>
    </message>
    <message>
        <source>Click its name in the list first.</source>
        <translation>Cliquez d’abord sur son nom dans la liste.</translation>
    </message>
    <message>
        <source>Which database is %1 from?</source>
        <translation>De quelle base vient %1&#xa0;?</translation>
    </message>
    <message>
        <source>The PRISMA figure counts the searches with one name together.</source>
        <translation>La figure PRISMA compte ensemble les recherches qui portent le même nom.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Tapez un nom.</translation>
    </message>
    <message>
        <source>Remove %1 from the review?</source>
        <translation>Retirer %1 de la revue&#xa0;?</translation>
    </message>
    <message>
        <source>Its records will no longer be counted. This works only while none of them has been screened.</source>
        <translation>Ses notices ne seront plus comptées. Ce n’est possible que si aucune n’a été triée.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>Recherches</translation>
    </message>
</context>
<context>
    <name>tiebreak::ShareButton</name>
    <message>
        <source>Copy or save</source>
        <translation>Copier ou enregistrer</translation>
    </message>
    <message>
        <source>&amp;Copy as an Image</source>
        <translation>&amp;Copier comme image</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Enregistrer en &amp;PNG…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>Enregistrer en &amp;SVG…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Enregistrer en P&amp;DF…</translation>
    </message>
    <message>
        <source>Save the Numbers as CS&amp;V…</source>
        <translation>Enregistrer les nombres en CS&amp;V…</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>figure</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tableau</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>It was not saved</source>
        <translation>L’enregistrement a échoué</translation>
    </message>
    <message>
        <source>The file’s name must have one of these endings: %1</source>
        <translation>Le nom du fichier doit avoir l’une de ces terminaisons&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>tiebreak::SharingStep</name>
    <message>
        <source>Export a Blind Pack</source>
        <translation>Exporter un lot à l’aveugle</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Merge…</source>
        <translation>Annuler la &amp;dernière fusion…</translation>
    </message>
    <message>
        <source>Nothing has been merged yet.</source>
        <translation>Rien n’a encore été fusionné.</translation>
    </message>
    <message>
        <source>&amp;Merge Labels…</source>
        <translation>F&amp;usionner des étiquettes…</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>Fusions</translation>
    </message>
    <message>
        <source>If coders work apart</source>
        <translation>Pour coder à distance</translation>
    </message>
    <message numerus="yes">
        <source>%Ln merge(s)</source>
        <translation>
            <numerusform>%Ln fusion</numerusform>
            <numerusform>%Ln fusions</numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Annulée</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Faite</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Pack for Tie&amp;break…</source>
        <translation>Lot pour Tie&amp;break…</translation>
    </message>
    <message>
        <source>Pack for E&amp;xcel…</source>
        <translation>Lot pour E&amp;xcel…</translation>
    </message>
    <message>
        <source>A pack has the sample’s records, without predictions or labels, for a colleague to code and send back. For Excel, send only the workbook. For Tiebreak, send both files, which must stay in one folder.</source>
        <translation>Un lot contient les notices de l’échantillon, sans prédictions ni étiquettes, pour qu’un collègue les code et les renvoie. Pour Excel, n’envoyez que le classeur. Pour Tiebreak, envoyez les deux fichiers, qui doivent rester dans un même dossier.</translation>
    </message>
</context>
<context>
    <name>tiebreak::SheetView</name>
    <message>
        <source>%1: </source>
        <translation>%1&#xa0;: </translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Exemple&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>tiebreak::SidingsView</name>
    <message>
        <source>No record on which these two differ has a curator’s answer yet.
Click a count under “Answers differ” above, and label some.</source>
        <translation>Aucune notice sur laquelle ces deux-là divergent n’a encore de réponse d’un réviseur.
Cliquez ci-dessus sur un effectif sous «&#xa0;Réponses divergentes&#xa0;», et étiquetez-en quelques-unes.</translation>
    </message>
    <message>
        <source>%1, among the records you labeled</source>
        <translation>%1, parmi les notices que vous avez étiquetées</translation>
    </message>
    <message>
        <source>They are not a random sample, so this is not anyone’s accuracy.</source>
        <translation>Elles ne forment pas un échantillon aléatoire&#xa0;: ce n’est l’exactitude de personne.</translation>
    </message>
</context>
<context>
    <name>tiebreak::SliceLine</name>
    <message>
        <source>Show the Grou&amp;p</source>
        <translation>Voir le &amp;groupe</translation>
    </message>
    <message>
        <source>Looking for the groups in which they differ most…</source>
        <translation>Recherche des groupes où ils diffèrent le plus…</translation>
    </message>
    <message>
        <source>The search was canceled. F5 starts it again.</source>
        <translation>La recherche a été annulée. F5 la relance.</translation>
    </message>
</context>
<context>
    <name>tiebreak::StagePanel</name>
    <message>
        <source>De&amp;cision</source>
        <translation>Dé&amp;cision</translation>
    </message>
    <message>
        <source>&amp;Include</source>
        <translation>&amp;Inclure</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Inclure</translation>
    </message>
    <message>
        <source>&amp;Maybe</source>
        <translation>&amp;Peut-être</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>Peut-être</translation>
    </message>
    <message>
        <source>E&amp;xclude</source>
        <translation>E&amp;xclure</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>I&amp;nclude</source>
        <translation>I&amp;nclure</translation>
    </message>
    <message>
        <source>&amp;Exclude…</source>
        <translation>&amp;Exclure…</translation>
    </message>
    <message>
        <source>Not &amp;Retrieved</source>
        <translation>Non &amp;obtenu</translation>
    </message>
    <message>
        <source>Not retrieved</source>
        <translation>Non obtenu</translation>
    </message>
    <message>
        <source>Exclude, for this main reason:</source>
        <translation>Exclure, pour ce motif principal&#xa0;:</translation>
    </message>
    <message>
        <source>To exclude it, press the number of the main reason.</source>
        <translation>Pour l’exclure, appuyez sur le numéro du motif principal.</translation>
    </message>
</context>
<context>
    <name>tiebreak::StageStep</name>
    <message>
        <source>Each screener decides without seeing the others’ decisions. Include and Maybe both lead on to the full text.</source>
        <translation>Chaque réviseur décide sans voir les décisions des autres. Inclure et Peut-être mènent tous deux au texte intégral.</translation>
    </message>
    <message>
        <source>An exclusion needs its main reason. Two screeners who exclude for different reasons are in conflict.</source>
        <translation>Une exclusion exige son motif principal. Deux réviseurs qui excluent pour des motifs différents sont en conflit.</translation>
    </message>
    <message>
        <source>one screener</source>
        <translation>un réviseur</translation>
    </message>
    <message>
        <source>two screeners</source>
        <translation>deux réviseurs</translation>
    </message>
    <message>
        <source>Each &amp;record has</source>
        <translation>Chaque n&amp;otice a</translation>
    </message>
    <message>
        <source>&amp;Screeners…</source>
        <translation>&amp;Réviseurs…</translation>
    </message>
    <message>
        <source>&amp;Team and Packs…</source>
        <translation>Équipe et &amp;lots…</translation>
    </message>
    <message>
        <source>No record has reached this stage yet.</source>
        <translation>Aucune notice n’a encore atteint cette étape.</translation>
    </message>
    <message>
        <source>Match &amp;PDFs from a Folder…</source>
        <translation>Apparier les &amp;PDF d’un dossier…</translation>
    </message>
    <message>
        <source>A Folder of PDFs</source>
        <translation>Un dossier de PDF</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Notices</translation>
    </message>
    <message>
        <source>No &amp;Conflicts</source>
        <translation>Aucun &amp;conflit</translation>
    </message>
    <message numerus="yes">
        <source>Settle %Ln &amp;Conflict(s)…</source>
        <translation>
            <numerusform>Arbitrer %Ln &amp;conflit…</numerusform>
            <numerusform>Arbitrer %Ln &amp;conflits…</numerusform>
        </translation>
    </message>
    <message>
        <source>With a PDF: %L1 of %L2</source>
        <translation>Avec un PDF&#xa0;: %L1 sur %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to do</source>
        <translation>
            <numerusform>%Ln à faire</numerusform>
            <numerusform>%Ln à faire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s)</source>
        <translation>
            <numerusform>%Ln conflit</numerusform>
            <numerusform>%Ln conflits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln went on</source>
        <translation>
            <numerusform>%Ln retenue</numerusform>
            <numerusform>%Ln retenues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln included</source>
        <translation>
            <numerusform>%Ln inclus</numerusform>
            <numerusform>%Ln inclus</numerusform>
        </translation>
    </message>
    <message>
        <source>Screen as %1</source>
        <translation>Trier en tant que %1</translation>
    </message>
    <message>
        <source>%L1 done, %L2 left</source>
        <translation>Faites&#xa0;: %L1, restantes&#xa0;: %L2</translation>
    </message>
    <message>
        <source>Who screens at this stage?</source>
        <translation>Qui fait la sélection à cette étape&#xa0;?</translation>
    </message>
    <message>
        <source>Put commas between the names. Every decision stays, also those of someone who leaves.</source>
        <translation>Séparez les noms par des virgules. Toutes les décisions restent, même celles d’une personne qui part.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Tapez un nom.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln included so far</source>
        <translation>
            <numerusform>%Ln inclus pour l’instant</numerusform>
            <numerusform>%Ln inclus pour l’instant</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Revisit %Ln Settled &amp;Conflict(s)…</source>
        <translation>
            <numerusform>Revoir %Ln &amp;conflit arbitré…</numerusform>
            <numerusform>Revoir %Ln &amp;conflits arbitrés…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiebreak::StartDialog</name>
    <message>
        <source>Start a Screening Review</source>
        <translation>Commencer une revue systématique</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Commencer</translation>
    </message>
    <message>
        <source>Names or initials, with commas between them</source>
        <translation>Noms ou initiales, séparés par des virgules</translation>
    </message>
    <message>
        <source>The searches</source>
        <translation>Les recherches</translation>
    </message>
    <message>
        <source>The criteria</source>
        <translation>Les critères</translation>
    </message>
    <message>
        <source>&amp;Include if</source>
        <translation>&amp;Inclure si</translation>
    </message>
    <message>
        <source>In your own words.</source>
        <translation>Dans vos propres mots.</translation>
    </message>
    <message>
        <source>E&amp;xclude if</source>
        <translation>E&amp;xclure si</translation>
    </message>
    <message>
        <source>One criterion a line. These are also the reasons for excluding a full text.</source>
        <translation>Un critère par ligne. Ce sont aussi les motifs d’exclusion d’un texte intégral.</translation>
    </message>
    <message>
        <source>The screeners</source>
        <translation>Les réviseurs</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Noms</translation>
    </message>
    <message>
        <source>&amp;Keep It Elsewhere…</source>
        <translation>La &amp;garder ailleurs…</translation>
    </message>
    <message>
        <source>Where to Make the Review’s Folder</source>
        <translation>Où créer le dossier de la revue</translation>
    </message>
    <message>
        <source>The review and copies of these files will be kept in %1.</source>
        <translation>La revue et des copies de ces fichiers seront gardées dans %1.</translation>
    </message>
</context>
<context>
    <name>tiebreak::StatusLine</name>
    <message>
        <source>Storing labels…</source>
        <translation>Enregistrement des étiquettes…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Écriture…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln record(s)</source>
        <translation>
            <numerusform>%L1 sur %Ln notice</numerusform>
            <numerusform>%L1 sur %Ln notices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln labeled today</source>
        <translation>
            <numerusform>%Ln étiquetée aujourd’hui</numerusform>
            <numerusform>%Ln étiquetées aujourd’hui</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left</source>
        <translation>
            <numerusform>%Ln restante</numerusform>
            <numerusform>%Ln restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Labels are kept in the review file; the source stays as it is</source>
        <translation>Étiquettes dans le fichier de révision&#xa0;; la source reste intacte</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Lecture seule</translation>
    </message>
    <message>
        <source>No labels to write yet</source>
        <translation>Aucune étiquette à écrire</translation>
    </message>
    <message>
        <source>✓ Labels are written to the source</source>
        <translation>✓ Étiquettes écrites dans la source</translation>
    </message>
    <message>
        <source>Labels are safe; writing them to the source</source>
        <translation>Étiquettes en sûreté&#xa0;; écriture dans la source</translation>
    </message>
    <message numerus="yes">
        <source>Labels are safe; %Ln record(s) not yet written to the source</source>
        <translation>
            <numerusform>Étiquettes en sûreté&#xa0;; %Ln notice à écrire dans la source</numerusform>
            <numerusform>Étiquettes en sûreté&#xa0;; %Ln notices à écrire dans la source</numerusform>
        </translation>
    </message>
    <message>
        <source>Source: %1
Review file: %2</source>
        <translation>Source&#xa0;: %1
Fichier de révision&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problème</numerusform>
            <numerusform>%Ln problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>Some labels have two versions</source>
        <translation>Des étiquettes ont deux versions</translation>
    </message>
    <message>
        <source>Fetching abstracts…</source>
        <translation>Récupération des résumés…</translation>
    </message>
    <message>
        <source>Labels are safe; some are not yet written to the source</source>
        <translation>Les étiquettes sont en sûreté&#xa0;; certaines ne sont pas encore écrites dans la source</translation>
    </message>
    <message>
        <source>Write Them</source>
        <translation>Les écrire</translation>
    </message>
</context>
<context>
    <name>tiebreak::StoringDialog</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>It was not saved</source>
        <translation>L’enregistrement a échoué</translation>
    </message>
</context>
<context>
    <name>tiebreak::StrataEditor</name>
    <message>
        <source>Strata</source>
        <translation>Strates</translation>
    </message>
    <message>
        <source>Stratum</source>
        <translation>Strate</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Notices</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>reste</translation>
    </message>
    <message>
        <source>all other records</source>
        <translation>toutes les autres notices</translation>
    </message>
    <message>
        <source>stratum %1</source>
        <translation>strate %1</translation>
    </message>
</context>
<context>
    <name>tiebreak::StudiesStep</name>
    <message>
        <source>No report has been included yet.</source>
        <translation>Aucun rapport n’a encore été inclus.</translation>
    </message>
    <message>
        <source>Link as &amp;One Study</source>
        <translation>&amp;Lier en une seule étude</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>&amp;Délier</translation>
    </message>
    <message numerus="yes">
        <source>%L1 from %Ln report(s)</source>
        <translation>
            <numerusform>%L1 pour %Ln rapport</numerusform>
            <numerusform>%L1 pour %Ln rapports</numerusform>
        </translation>
    </message>
    <message>
        <source>Use Shift or Ctrl in the list.</source>
        <translation>Utilisez Maj ou Ctrl dans la liste.</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Études</translation>
    </message>
    <message>
        <source>Each report counts as a study of its own until you link it to another. Hold Ctrl to select several.</source>
        <translation>Chaque rapport compte comme une étude à part tant que vous ne le liez pas à un autre. Maintenez Ctrl pour en sélectionner plusieurs.</translation>
    </message>
</context>
<context>
    <name>tiebreak::TaskMeter</name>
    <message>
        <source>&amp;Cancel</source>
        <translation>Annu&amp;ler</translation>
    </message>
</context>
<context>
    <name>tiebreak::TeamActions</name>
    <message>
        <source>Team and Assi&amp;gnments</source>
        <translation>Équipe et attri&amp;butions</translation>
    </message>
    <message>
        <source>Team’s &amp;Progress</source>
        <translation>Avancement de l’équi&amp;pe</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Assign Records…</source>
        <translation>Att&amp;ribuer des notices…</translation>
    </message>
    <message>
        <source>Go to My &amp;Queue</source>
        <translation>Aller à ma &amp;file</translation>
    </message>
    <message>
        <source>My Labels to Check A&amp;gain</source>
        <translation>Mes étiquettes à re&amp;vérifier</translation>
    </message>
    <message>
        <source>&amp;Connect to a Team…</source>
        <translation>Se &amp;connecter à une équipe…</translation>
    </message>
    <message>
        <source>&amp;Sync Now</source>
        <translation>&amp;Synchroniser maintenant</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Team: not connected</source>
        <translation>Équipe&#xa0;: non connectée</translation>
    </message>
    <message>
        <source>Team: connecting…</source>
        <translation>Équipe&#xa0;: connexion…</translation>
    </message>
    <message>
        <source>✓ Team: in sync</source>
        <translation>✓ Équipe&#xa0;: à jour</translation>
    </message>
    <message>
        <source>⚠ Team: offline</source>
        <translation>⚠ Équipe&#xa0;: hors ligne</translation>
    </message>
</context>
<context>
    <name>tiebreak::TeamNotices</name>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Se connecter…</translation>
    </message>
    <message>
        <source>Give Your Name…</source>
        <translation>Donner votre nom…</translation>
    </message>
    <message>
        <source>Start Coding</source>
        <translation>Commencer à coder</translation>
    </message>
    <message>
        <source>Check Them</source>
        <translation>Les revérifier</translation>
    </message>
    <message>
        <source>No assigned record is waiting for %1.</source>
        <translation>Aucune notice attribuée n’attend %1.</translation>
    </message>
    <message>
        <source>This review has assignments. To get yours, say who you are.</source>
        <translation>Cette révision comporte des attributions. Pour recevoir la vôtre, dites qui vous êtes.</translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln record(s) to code in “%1”.</source>
        <translation>
            <numerusform>Vous avez %Ln notice à coder dans «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>Vous avez %Ln notices à coder dans «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Since the codebook changed, %Ln of your labels must be checked again. Saving a label confirms it.</source>
        <translation>
            <numerusform>Depuis la modification de la grille, %Ln de vos étiquettes est à revérifier. Enregistrer une étiquette la confirme.</numerusform>
            <numerusform>Depuis la modification de la grille, %Ln de vos étiquettes sont à revérifier. Enregistrer une étiquette la confirme.</numerusform>
        </translation>
    </message>
    <message>
        <source>This review is shared through %1, but you have not connected it on this computer.</source>
        <translation>Cette révision est partagée par %1, mais vous ne l’avez pas connectée sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Your labels are safe here, and will be sent when there is a connection. %1</source>
        <translation>Vos étiquettes sont en sûreté ici, et seront envoyées dès qu’il y aura une connexion. %1</translation>
    </message>
    <message>
        <source>None of your labels has to be checked again.</source>
        <translation>Aucune de vos étiquettes n’est à revérifier.</translation>
    </message>
</context>
<context>
    <name>tiebreak::TeamPage</name>
    <message>
        <source>&amp;Connect…</source>
        <translation>Se &amp;connecter…</translation>
    </message>
    <message>
        <source>&amp;Stop Sharing…</source>
        <translation>Cesser le &amp;partage…</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>&amp;Assign Records…</source>
        <translation>Att&amp;ribuer des notices…</translation>
    </message>
    <message>
        <source>Export a &amp;Pack</source>
        <translation>Exporter un &amp;lot</translation>
    </message>
    <message>
        <source>Move &amp;Work…</source>
        <translation>&amp;Déplacer le travail…</translation>
    </message>
    <message>
        <source>A&amp;djudicate…</source>
        <translation>Ar&amp;bitrer…</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Attribution</translation>
    </message>
    <message>
        <source>&amp;Merge Labels…</source>
        <translation>F&amp;usionner des étiquettes…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Where the coders differ</source>
        <translation>Où les codeurs divergent</translation>
    </message>
    <message>
        <source>They differ on no record so far.</source>
        <translation>Ils ne divergent sur aucune notice jusqu’ici.</translation>
    </message>
    <message>
        <source>Agreement so far</source>
        <translation>Accord jusqu’ici</translation>
    </message>
    <message>
        <source>No record has two coders’ labels yet.</source>
        <translation>Aucune notice n’a encore les étiquettes de deux codeurs.</translation>
    </message>
    <message>
        <source>Coders</source>
        <translation>Codeurs</translation>
    </message>
    <message>
        <source>Shared as “%1” through %2</source>
        <translation>Partagée sous le nom «&#xa0;%1&#xa0;» par %2</translation>
    </message>
    <message>
        <source>Without a server, coders take turns here or work from packs. With one, everyone’s labels arrive within seconds.</source>
        <translation>Sans serveur, les codeurs se relaient ici ou travaillent sur des lots. Avec un serveur, les étiquettes de chacun arrivent en quelques secondes.</translation>
    </message>
    <message>
        <source>Nothing is assigned yet. Name the coders, and deal a search or a sample among them. A small pilot, in which everyone codes everything, shows where the codebook is unclear.</source>
        <translation>Rien n’est encore attribué. Nommez les codeurs, et répartissez entre eux une recherche ou un échantillon. Un petit pilote, où tout le monde code tout, montre où la grille manque de clarté.</translation>
    </message>
    <message>
        <source>As an Excel workbook, for %1…</source>
        <translation>En classeur Excel, pour %1…</translation>
    </message>
    <message>
        <source>To open in Tiebreak, for %1…</source>
        <translation>À ouvrir dans Tiebreak, pour %1…</translation>
    </message>
    <message>
        <source>Export a Blind Pack</source>
        <translation>Exporter un lot à l’aveugle</translation>
    </message>
    <message>
        <source>Stop sharing this copy?</source>
        <translation>Cesser de partager cette copie&#xa0;?</translation>
    </message>
    <message>
        <source>All labels stay, here and on the server. Your later changes are not sent until you connect again.</source>
        <translation>Toutes les étiquettes restent, ici et sur le serveur. Vos prochaines modifications ne seront pas envoyées avant une nouvelle connexion.</translation>
    </message>
    <message>
        <source>&amp;Stop Sharing</source>
        <translation>&amp;Cesser le partage</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Remove the assignment “%1”?</source>
        <translation>Supprimer l’attribution «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its coders lose their queues. Their labels stay.</source>
        <translation>Ses codeurs perdent leurs files. Leurs étiquettes restent.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
</context>
<context>
    <name>tiebreak::TextActions</name>
    <message>
        <source>Fetch Missing &amp;Abstracts…</source>
        <translation>Récupérer les résumés &amp;manquants…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Paste or Correct the Abstract…</source>
        <translation>C&amp;oller ou corriger le résumé…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>&amp;Highlights…</source>
        <translation>&amp;Surlignages…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>%1 fetches abstracts from OpenAlex, and %2 lets you paste one.</source>
        <translation>%1 récupère des résumés auprès d’OpenAlex, et %2 permet d’en coller un.</translation>
    </message>
    <message>
        <source>Abstracts are being fetched</source>
        <translation>Des résumés sont en cours de récupération</translation>
    </message>
    <message>
        <source>Wait for that to end, or cancel it in the status bar.</source>
        <translation>Attendez la fin, ou annulez dans la barre d’état.</translation>
    </message>
    <message>
        <source>Abstracts cannot be fetched</source>
        <translation>Impossible de récupérer des résumés</translation>
    </message>
    <message>
        <source>Highlight “%1”: %2</source>
        <translation>Surligner «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>tiebreak::ThresholdBar</name>
    <message>
        <source>Cut-off</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>A cut-off that is chosen on this sample will look better here than it is.</source>
        <translation>Un seuil choisi sur cet échantillon y paraîtra meilleur qu’il ne l’est.</translation>
    </message>
    <message>
        <source>Try another cut-&amp;off for</source>
        <translation>Essayer un autre &amp;seuil pour</translation>
    </message>
</context>
<context>
    <name>tiebreak::VersionsView</name>
    <message>
        <source>Check What It &amp;Broke</source>
        <translation>&amp;Voir ce qu’il a dégradé</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Par classe</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>Par groupe</translation>
    </message>
    <message>
        <source>Fr&amp;om</source>
        <translation>Depui&amp;s</translation>
    </message>
    <message>
        <source>&amp;to</source>
        <translation>&amp;jusqu’à</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>No group of records stands out by more than chance would explain.</source>
        <translation>Aucun groupe de notices ne ressort plus que le hasard ne l’expliquerait.</translation>
    </message>
</context>
<context>
    <name>tiebreak::WeightedView</name>
    <message>
        <source>More in the &amp;Audit</source>
        <translation>&amp;Voir l’audit</translation>
    </message>
    <message>
        <source>Estimates for all %1 records, whatever the search, from the %2 final answers of the sample “%3”.</source>
        <translation>Estimations pour l’ensemble des %1 notices, quelle que soit la recherche, d’après les %2 réponses finales de l’échantillon «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Every rater is judged by the same labels.</source>
        <translation>Tous les évaluateurs sont jugés sur les mêmes étiquettes.</translation>
    </message>
</context>
<context>
    <name>tiebreak::WelcomePage</name>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Open a fol&amp;der…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>All the files in it, such as one record a file.</source>
        <translation>Tous ses fichiers, par exemple un par notice.</translation>
    </message>
    <message>
        <source>Five &amp;real records</source>
        <translation>Cinq &amp;vraies notices</translation>
    </message>
    <message>
        <source>From MétaCan, in a working copy.</source>
        <translation>De MétaCan, dans une copie de travail.</translation>
    </message>
    <message>
        <source>De&amp;mo of 5,000 records</source>
        <translation>Dé&amp;mo de 5 000 notices</translation>
    </message>
    <message>
        <source>Synthetic works, in a working copy.</source>
        <translation>Travaux synthétiques, dans une copie de travail.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>See what the models say, find where they disagree, and label it yourself.</source>
        <translation>Voyez ce que disent les modèles, trouvez où ils divergent, et étiquetez vous-même.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>What you open will be listed here.</source>
        <translation>Ce que vous ouvrez figurera ici.</translation>
    </message>
    <message>
        <source>Tables, references or predictions. Or drop it on this window.</source>
        <translation>Tableaux, références ou prédictions. Ou déposez-le sur cette fenêtre.</translation>
    </message>
    <message>
        <source>&amp;Start a screening review…</source>
        <translation>&amp;Commencer une revue systématique…</translation>
    </message>
    <message>
        <source>From your searches to the PRISMA figure.</source>
        <translation>De vos recherches à la figure PRISMA.</translation>
    </message>
</context>
<context>
    <name>tiebreak::Workspace</name>
    <message>
        <source>Review</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>Désaccords</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Labels are stored under this name. Click to change it.</source>
        <translation>Les étiquettes sont enregistrées sous ce nom. Cliquez pour le changer.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>Who is adjudicating?</source>
        <translation>Qui arbitre&#xa0;?</translation>
    </message>
    <message>
        <source>Who is coding?</source>
        <translation>Qui code&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Révisio&amp;n</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Disagreement</source>
        <translation>&amp;Désaccords</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>A&amp;udit</source>
        <translation>A&amp;udit</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copie…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Décompte…</translation>
    </message>
    <message>
        <source>Curator’s &amp;Name…</source>
        <translation>&amp;Nom du réviseur…</translation>
    </message>
    <message>
        <source>Re&amp;fresh</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Who is labeling?</source>
        <translation>Qui étiquette&#xa0;?</translation>
    </message>
    <message>
        <source>Each label carries its curator’s name, into the records and into exports. Initials or a code such as coder1 will do.</source>
        <translation>Chaque étiquette porte le nom de son réviseur, jusque dans les notices et les exportations. Des initiales ou un code comme coder1 suffisent.</translation>
    </message>
    <message>
        <source>Set your name</source>
        <translation>Indiquer votre nom</translation>
    </message>
    <message>
        <source>Curator: %1</source>
        <translation>Réviseur&#xa0;: %1</translation>
    </message>
    <message>
        <source>The backup is restored, with the codebook that it needs.</source>
        <translation>La sauvegarde est rétablie, avec la grille de codage qu’elle demande.</translation>
    </message>
    <message>
        <source>Adding…</source>
        <translation>Ajout…</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>Évaluation…</translation>
    </message>
    <message>
        <source>&amp;Evaluate</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>The records are now read by the team’s codebook.</source>
        <translation>Les notices sont maintenant lues selon la grille de l’équipe.</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Drop one PDF on a record at the full-text stage. Searches and folders of PDFs go on the Screening tab.</source>
        <translation>Déposez un seul PDF sur une notice, à l’étape du texte intégral. Les recherches et les dossiers de PDF vont dans l’onglet Sélection.</translation>
    </message>
    <message>
        <source>Finding duplicates…</source>
        <translation>Recherche des doublons…</translation>
    </message>
</context>
</TS>
