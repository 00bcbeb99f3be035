#include "app/remote/openalex/access.h"

#include "app/base/error.h"
#include "app/remote/openalex/messages.h"

namespace tiebreak {

OpenAlexAccess OpenAlexAccess::fromEnvironment()
{
    const QString given = qEnvironmentVariable("TIEBREAK_OPENALEX_URL").trimmed();
    const QUrl address(given.isEmpty() ? QString("https://api.openalex.org") : given, QUrl::StrictMode);
    const bool isWeb = address.scheme() == "https" || address.scheme() == "http";
    if (!address.isValid() || !isWeb || address.host().isEmpty() || address.hasQuery() || address.hasFragment())
        throw Error(msg::badOpenAlexAddress());
    return {address, qEnvironmentVariable("TIEBREAK_OPENALEX_KEY").trimmed()};
}

} // namespace tiebreak
