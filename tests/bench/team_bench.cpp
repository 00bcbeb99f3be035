// Times syncs in a team of 20 at two sizes of the review, beside the least that PostgreSQL and the disk can do.
#include "app/base/application.h"
#include "app/labels/entry.h"
#include "app/remote/postgres/team_sync.h"
#include "tests/support/habitats.h"
#include "tests/support/postgres.h"

#include <deque>
#include <iostream>

using namespace tiebreak;
using namespace tiebreak::test;

namespace {

constexpr int clientCount = 20;

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> times)
{
    std::ranges::sort(times);
    return times[times.size() / 2];
}

struct Client {
    Client(const QString& source, const Postgres& server, QString coder)
        : review(openReview(source)),
          database(DatabaseAddress(server.address()), {}),
          name(std::move(coder)),
          link{server.address(), planJoining(database, review->state(), {}).review}
    {
        joinTeam(accessTo(*review), database, link, {});
    }

    void label(Row first, Row count, const char* habitat) const
    {
        const SnapshotPtr snapshot = review->snapshot();
        EditLabels command;
        for (Row row = first; row < first + count; ++row)
            command.edits.push_back({identify(*snapshot->index, row), curatorId(name),
                                     formFromJson(snapshot->codebook(), toText({{"habitat", habitat}}))});
        review->submit(command);
    }

    void sync() const { syncWithTeam(accessTo(*review), database, link, {}); }

    std::unique_ptr<Review> review;
    TeamDatabase database;
    QString name;
    TeamLink link;
};

/// Each record gets two labels. Returns the median milliseconds of each step.
Json measure(const Postgres& server, int labelCount)
{
    const Sandbox sandbox;
    const auto share = static_cast<Row>(labelCount / clientCount);
    const auto newClient = [&](int number) {
        return habitats(sandbox, QString("c%1/h.jsonl").arg(number), labelCount / 2);
    };
    server.clear();
    std::deque<Client> clients;
    for (int number = 0; number < clientCount; ++number) {
        const Client& client = clients.emplace_back(newClient(number), server, QString("coder%1").arg(number));
        client.label(number / 2 * share, share, "bog");
        client.sync();
    }
    for (const Client& client : clients) {
        client.sync();
        client.review->waitForBackup();
    }

    server.sql("CREATE TABLE tiebreak.bare (content text)", "lead");
    std::map<std::string, std::vector<double>> times;
    const auto time = [&](const char* step, const std::function<void()>& work) {
        times[step].push_back(millisecondsOf(work));
    };
    for (Row round = 0; round < 3; ++round) {
        for (Row number = 0; number < clientCount; ++number) {
            const Client& client = clients[number];
            const Client& colleague = clients[(number + 1) % clientCount];
            client.sync();
            colleague.sync();
            time("nothing", [&] { client.sync(); });
            time("bare_query", [&] { client.database.connection().run("SELECT 1"); });
            time("local_label", [&] { client.label(number / 2 * share + round, 1, "fen"); });
            time("send_one", [&] { client.sync(); });
            time("bare_insert",
                 [&] { client.database.connection().run("INSERT INTO tiebreak.bare VALUES (repeat('x', 400))"); });
            time("receive_one", [&] { colleague.sync(); });
        }
    }
    time("bare_dump", [&] { server.dump(); });
    const QString source = newClient(clientCount);
    time("join", [&] { clients.emplace_back(source, server, "newcomer"); });

    Json medians;
    for (const auto& [step, all] : times)
        medians[step] = median(all);
    for (const Client& client : clients) {
        client.sync();
        if (idsWhere(client.review->snapshot(), "habitat@final:fen").size() != 3 * clientCount / 2)
            qFatal("A client lacks labels.");
    }
    return medians;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    setUpApplication();
    const Postgres server;
    const int labelCount = QCoreApplication::arguments().value(1).toInt();
    std::cout << toText({{"small", measure(server, labelCount / 10)}, {"large", measure(server, labelCount)}}) << '\n';
    return 0;
}
