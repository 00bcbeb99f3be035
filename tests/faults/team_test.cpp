#include "app/base/random.h"
#include "tests/support/habitats.h"
#include "tests/support/postgres.h"
#include "tests/support/program.h"

#include <deque>

using namespace tiebreak;
using namespace tiebreak::test;

class TeamFaultTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { server_.clear(); }
    void killedClientsAndServersLoseNoLabel();

private:
    Postgres server_;
};

void TeamFaultTest::killedClientsAndServersLoseNoLabel()
{
    constexpr int recordCount = 400;
    const int kills = std::max(20, qEnvironmentVariableIntValue("TIEBREAK_KILLS") / 5);
    Random random(1 + qEnvironmentVariableIntValue("TIEBREAK_FAULT_SEED"));
    const Sandbox sandbox;
    const QStringList coders{"ann", "bob", "cy"};
    QStringList sources;
    for (const QString& coder : coders) {
        sources << habitats(sandbox, coder + "/h.jsonl", recordCount);
        QCOMPARE(cli({"team", sources.back(), "--connect", server_.address()}).exitCode, 0);
    }

    std::map<std::pair<QString, std::string>, std::string> acknowledged;
    QString backup = server_.dump();
    QElapsedTimer usualSync;
    qint64 syncMs = 0;
    int cutShort = 0;
    for (int round = 0; round < 2 * kills; ++round) {
        const auto who = static_cast<qsizetype>(random.below(3));
        std::string table = "id,rater,revision,habitat\n";
        for (std::size_t number = random.below(10); number < recordCount; number += 1 + random.below(10)) {
            const std::string id = "r" + std::to_string(number);
            const std::string& habitat = acknowledged[{coders[who], id}] =
                random.pick(std::array{"bog", "fen", "rock"});
            table.append(id)
                .append(",")
                .append(coders[who].toStdString())
                .append(",")
                .append(std::to_string(round + 1))
                .append(",")
                .append(habitat) += '\n';
        }
        QCOMPARE(
            cli({"import-labels", sources[who], sandbox.write("t.csv", QByteArray::fromStdString(table))}).exitCode, 0);

        usualSync.start();
        std::deque<Program> syncs;
        for (const QString& source : std::as_const(sources))
            syncs.emplace_back("tiebreak-cli", QStringList{"sync", source});
        // Every other round runs undisturbed, and tells how long there is to strike.
        const bool strikes = round % 2 == 1;
        const bool killsServer = round % 6 == 3;
        if (strikes)
            QThread::usleep(static_cast<unsigned long>(random.unit() * 1000 * static_cast<double>(syncMs)));
        if (killsServer)
            server_.kill();
        for (Program& sync : syncs) {
            if (strikes && !killsServer)
                sync.kill();
        }
        for (Program& sync : syncs) {
            const CliResult result = sync.finish();
            QVERIFY2(strikes || result.exitCode == 0, qPrintable(result.err));
            cutShort += result.exitCode == 0 ? 0 : 1;
        }
        syncMs = strikes ? syncMs : usualSync.elapsed();
        if (killsServer)
            server_.start();
        if (round % 20 == 9)
            backup = server_.dump();
        if (round % 20 == 19)
            server_.restore(backup);
    }
    QVERIFY(cutShort > 0);

    for (const QString& source : sources + sources)
        QCOMPARE(cli({"sync", source}).exitCode, 0);
    for (const QString& source : std::as_const(sources)) {
        const auto review = openReview(source, Access::Read);
        for (const auto& [label, habitat] : acknowledged)
            QCOMPARE(entryOf(*review, label.second, label.first)["habitat"], habitat);
        QVERIFY(review->snapshot()->labels.rowsWithTwoVersions().empty());
    }
    qInfo("%d kills cut %d syncs short, and every copy has all %zu labels.", kills, cutShort, acknowledged.size());
}

TIEBREAK_TEST_MAIN(TeamFaultTest)
#include "team_test.moc"
