#include "tests/support/habitats.h"

#include "app/output/export/table_writers.h"
#include "app/review/amend_commands.h"
#include "app/review/merge/plain_table.h"

#include <numeric>

namespace tiebreak::test {

QString habitats(const Sandbox& sandbox, const QString& name, int size)
{
    QByteArrayList lines;
    for (int number = 0; number < size; ++number) {
        lines << QByteArray::fromStdString(toText({{"id", "r" + std::to_string(number)},
                                                   {"title", "Moss " + std::to_string(number)},
                                                   {"abstract", "A synthetic record."},
                                                   {"habitat_a", {0.3, 0.3, 0.4}},
                                                   {"habitat_b", {0.1, 0.7, 0.2}},
                                                   {"traits_a", {{"wet", 0.9}, {"green", 0.2}, {"tall", 0.1}}},
                                                   {"traits_b", {{"wet", 0.1}, {"green", 0.6}, {"tall", 0.1}}},
                                                   {"keep_a", number % 2 == 0 ? 0.9 : 0.1},
                                                   {"keep_b", 0.6}}));
    }
    sandbox.write(name + ".codebook.json", R"({"codebook":1,"teachers":["a","b"],"questions":[
        {"key":"habitat","kind":"single","scores":"habitat_{teacher}","classes":["bog","fen",{"key":"rock","label":"Bare rock","help":"No soil."}]},
        {"key":"traits","kind":"multi","optional":true,"scores":"traits_{teacher}","threshold":0.5,"classes":["wet","green","tall"]},
        {"key":"keep","kind":"flag","optional":true,"scores":"keep_{teacher}","threshold":0.5}]})");
    return sandbox.write(name, lines.join('\n') + '\n');
}

void amend(Review& review, const Amendment& amendment)
{
    review.submit(AmendCodebook{{amendment}, "lead"});
    review.sync().followAmendments();
}

void rename(Review& review, const QString& request)
{
    amend(review, renaming(review.snapshot()->codebook(), request));
}

void setUndone(Review& review, std::size_t number, bool isUndone)
{
    const ReviewState state = review.state();
    Amendment amendment = AmendedCodebook(state.unamended, state.settings->amendments()).steps.at(number - 1).amendment;
    amendment.isUndone = isUndone;
    amend(review, amendment);
}

void fillWorkbook(const QString& path, const std::function<Json(const std::string&)>& answersFor)
{
    PlainTable table = readPlainTable(path, 1000, {});
    for (PlainRow& row : table.rows)
        row.cells.update(answersFor(row.text("id")));
    TableColumns columns;
    for (const auto& [key, heading] : table.columns)
        columns.push_back({heading, [&table, key](Row row) { return table.rows[row].text(key); }});
    Rows rows(table.rows.size());
    std::iota(rows.begin(), rows.end(), 0);
    AtomicFile file(path);
    writeWorkbook(columns, rows, file, {});
    file.commit();
}

} // namespace tiebreak::test
