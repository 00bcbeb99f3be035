<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tiebreak.Tiebreak</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Tiebreak</name>
  <developer_name>The Tiebreak developers</developer_name>
  <summary>Review machine predictions and label records</summary>
  <summary xml:lang="fr">Réviser des prédictions automatiques et étiqueter des notices</summary>
  <description>
    <p>
      Screen records by hand, see where models disagree, run a blind validation study, and export labeled subsets.
      Tiebreak reads JSON, CSV, Excel, Parquet and files of references. It uses the network only when asked to fetch abstracts or to connect to a team's database.
    </p>
    <p xml:lang="fr">
      Triez des notices à la main, voyez où les modèles divergent, menez une étude de validation à l’aveugle et exportez des
      sous-ensembles étiquetés. Tiebreak lit les fichiers JSON, CSV, Excel, Parquet et de références. Il n’utilise le réseau
      que pour récupérer des résumés, à votre demande.
    </p>
  </description>
  <launchable type="desktop-id">org.tiebreak.Tiebreak.desktop</launchable>
  <provides>
    <binary>tiebreak</binary>
    <binary>tiebreak-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
