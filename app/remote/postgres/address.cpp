#include "app/remote/postgres/address.h"

#include "app/base/error.h"
#include "app/remote/postgres/messages.h"

#include <QRegularExpression>
#include <QUrl>

#include <libpq-fe.h>

#include <memory>

namespace tiebreak {

DatabaseAddress::DatabaseAddress(const QString& text)
{
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parsed(
        PQconninfoParse(text.trimmed().toUtf8().constData(), nullptr), PQconninfoFree);
    for (const PQconninfoOption* option = parsed.get(); option && option->keyword; ++option) {
        if (option->val)
            options_[QString::fromUtf8(option->keyword)] = QString::fromUtf8(option->val);
    }
    password_ = options_.take("password");
    // Part of a password with an unescaped @ or / ends up in the host, port or database name, which are displayed.
    const bool hasSpilled = options_.value("host").contains('@') || options_.value("dbname").contains('@') ||
                            options_.value("port").contains(QRegularExpression("[^0-9,]"));
    if (options_.isEmpty() || hasSpilled)
        throw UsageError(msg::invalidAddress());
}

QString DatabaseAddress::toString() const
{
    const auto encoded = [](const QString& text, const QByteArray& kept = {}) {
        return QString::fromLatin1(QUrl::toPercentEncoding(text, kept));
    };
    QMap<QString, QString> rest = options_;
    rest.remove("sslpassword");
    QString uri = "postgresql://";
    if (rest.contains("user"))
        uri += encoded(rest.take("user")) + '@';
    if (const QString host = rest.value("host"); !host.isEmpty() && encoded(host) == host) {
        uri += rest.take("host");
        if (rest.contains("port"))
            uri += ':' + rest.take("port");
    }
    uri += '/' + encoded(rest.take("dbname"));
    for (auto option = rest.cbegin(); option != rest.cend(); ++option)
        uri += (option == rest.cbegin() ? '?' : '&') + option.key() + '=' + encoded(option.value(), "/,:");
    return uri;
}

QString DatabaseAddress::connectOptions() const
{
    QMap<QString, QString> all{{"connect_timeout", "10"}, {"fallback_application_name", "Tiebreak"}};
    all.insert(options_);
    QStringList options;
    for (auto option = all.cbegin(); option != all.cend(); ++option)
        options << QString("%1='%2'").arg(option.key(),
                                          QString(option.value()).replace('\\', R"(\\)").replace('\'', R"(\')"));
    return options.join(';');
}

} // namespace tiebreak
