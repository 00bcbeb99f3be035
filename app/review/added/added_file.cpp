#include "app/review/added/added_file.h"

#include "app/base/hash.h"
#include "app/base/json/json.h"
#include "app/base/text.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace tiebreak {

QString AddedFile::findFrom(const QString& source) const
{
    const QString nearby = QFileInfo(QFileInfo(source).dir(), pathFromSource).canonicalFilePath();
    return nearby.isEmpty() ? QFileInfo(path).canonicalFilePath() : nearby;
}

std::string addedFilesToText(const AddedFiles& files)
{
    Json list = Json::array();
    for (const AddedFile& file : files) {
        list.push_back({{"path", file.path.toStdString()},
                        {"path_from_source", file.pathFromSource.toStdString()},
                        {"name", file.name.toStdString()},
                        {"id", file.idField},
                        {"reading", parseJson(file.reading.toText())},
                        {"renames", file.renames},
                        {"digest", toHex(file.digest)},
                        {"additions", parseJson(file.additions)}});
    }
    return files.empty() ? std::string() : toText(list);
}

AddedFiles addedFilesFromText(std::string_view text)
{
    AddedFiles files;
    for (const Json& item : parseJson(text.empty() ? "[]" : text)) {
        AddedFile file{.path = wordsAt(item, "path"),
                       .pathFromSource = wordsAt(item, "path_from_source"),
                       .name = wordsAt(item, "name"),
                       .idField = scalarText(member(item, "id")),
                       .reading = Reading::fromText(toText(member(item, "reading"))),
                       .digest = wordsAt(item, "digest").toULongLong(nullptr, 16),
                       .additions = toText(member(item, "additions"))};
        for (const auto& rename : member(item, "renames").items())
            file.renames[rename.key()] = scalarText(rename.value());
        files.push_back(std::move(file));
    }
    return files;
}

} // namespace tiebreak
