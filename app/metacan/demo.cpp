#include "app/metacan/demo.h"

#include "app/base/atomic_file.h"
#include "app/base/parallel.h"
#include "app/codebook/codebook_reader.h"
#include "app/metacan/demo_prediction.h"
#include "app/metacan/messages.h"
#include "app/metacan/policy.h"

#include <QFileInfo>

namespace tiebreak::metacan {
namespace {

constexpr std::string_view opening = R"({"id":"DEMO)";

void checkReplaceable(const QString& path)
{
    QFile existing(path);
    if (!existing.open(QIODevice::ReadOnly) || existing.size() == 0)
        return;
    if (existing.read(opening.size()).toStdString() != opening || QFileInfo::exists(path + ".tiebreak"))
        throw Error(msg::demoWouldOverwrite(path));
}

} // namespace

void writeDemo(const QString& path, const DemoOptions& options, const Progress& progress)
{
    constexpr std::uint64_t mostRecords = 100'000'000;
    constexpr std::uint64_t recordsInBlock = 1000;
    if (options.recordCount == 0 || options.recordCount > mostRecords)
        throw UsageError(msg::demoSizeOutOfRange(mostRecords));
    checkReplaceable(path);

    const CodebookPtr codebook = builtInCodebook(QString::fromStdString(std::string(name)));
    const DemoAuthor author(*codebook);
    AtomicFile file(path);
    std::vector<std::string> blocks(4 * workerCount());
    for (std::uint64_t first = 0; first < options.recordCount; first += blocks.size() * recordsInBlock) {
        progress.step(first, options.recordCount);
        parallelFor(blocks.size(), [&](std::size_t block) {
            blocks[block].clear();
            JsonWriter json(blocks[block]);
            const std::uint64_t begin = first + block * recordsInBlock;
            for (std::uint64_t number = begin; number < std::min(begin + recordsInBlock, options.recordCount);
                 ++number) {
                Random random(mixBits(options.seed) + number);
                json.open('{');
                const DemoTruth truth = author.writeWork(json, random, number + 1, options.withAbstracts);
                writeMachineOutput(json, random, *codebook, truth);
                json.close('}');
                blocks[block] += '\n';
            }
        });
        for (const std::string& block : blocks)
            file.write(block);
    }
    file.commit();
}

} // namespace tiebreak::metacan
