#include "app/base/application.h"
#include "app/base/cache_folder.h"
#include "app/cli/command.h"

#include <QLocale>

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

void runCache(const Invocation& invocation)
{
    if (invocation.isSet("clear"))
        clearCache();
    const auto readable = [](std::uint64_t bytes) { return QLocale().formattedDataSize(static_cast<qint64>(bytes)); };
    invocation.report({{"folder", userCacheFolder().toStdString()}, {"bytes", cacheSize()}, {"limit", cacheLimit()}},
                      Tr::tr("The cache in %1 holds %2, of at most %3.")
                          .arg(userCacheFolder(), readable(cacheSize()), readable(cacheLimit())));
}

} // namespace

Command cacheCommand()
{
    return {"cache",  Tr::tr("Show or clear the cache that makes large sources reopen quickly."),
            {},       {{"clear", Tr::tr("Delete it. It holds no labels.")}},
            runCache, "folder, bytes, limit"};
}

} // namespace tiebreak::cli
