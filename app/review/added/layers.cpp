#include "app/review/added/layers.h"

#include "app/base/json/json.h"
#include "app/codebook/codebook_reader.h"
#include "app/review/added/messages.h"
#include "app/source/cache/index_cache.h"

#include <nlohmann/json.hpp>

namespace tiebreak {

Layer openLayer(const QString& path, const AddedFile& file, const Progress& progress)
{
    const Json codebook{
        {"codebook", 1}, {"id", file.idField}, {"questions", Json::array({Json{{"key", "unused"}, {"kind", "flag"}}})}};
    const IndexPlan plan{.source = path,
                         .reading = file.reading,
                         .codebook = parseCodebook(toText(codebook), path),
                         .isForIdsOnly = true};
    return {IndexCache().open(plan, progress), file.renames};
}

OpenedLayers openLayers(const QString& source, const AddedFiles& files, const Progress& progress)
{
    OpenedLayers opened;
    for (const AddedFile& file : files) {
        const QString path = file.findFrom(source);
        if (path.isEmpty()) {
            opened.notices.push_back(msg::addedFileMissing(file.path));
            continue;
        }
        try {
            opened.layers.push_back(openLayer(path, file, progress));
            if (opened.layers.back().digest() != file.digest)
                opened.notices.push_back(msg::addedFileChanged(path));
        } catch (const Error& error) {
            opened.notices.push_back(msg::addedFileUnreadable(path, error.message()));
        }
    }
    return opened;
}

std::map<std::string, std::size_t> countClashes(const Index& index, std::string_view column)
{
    std::map<std::string, std::size_t> counts;
    for (const Chunk& chunk : index.table().column(column).chunks) {
        std::vector<std::size_t> byCode(chunk.texts.size());
        for (const Code code : chunk.as<Code>()) {
            if (code != 0)
                ++byCode[code];
        }
        for (std::size_t code = 1; code < byCode.size(); ++code)
            counts[std::string(chunk.texts[code])] += byCode[code];
    }
    return counts;
}

} // namespace tiebreak
