#include "app/base/json/message_json.h"

#include "app/base/text.h"

#include <nlohmann/json.hpp>

namespace tiebreak {

Json messageToJson(const Message& message)
{
    Json arguments = Json::array();
    for (const Message::Argument& argument : message.arguments()) {
        if (const auto* number = std::get_if<std::int64_t>(&argument))
            arguments.push_back(*number);
        else if (const auto* text = std::get_if<QString>(&argument))
            arguments.push_back(text->toStdString());
        else
            arguments.push_back(messageToJson(std::get<Message>(argument)));
    }
    Json sequels = Json::array();
    for (const Message& sequel : message.sequels())
        sequels.push_back(messageToJson(sequel));
    return Json::array({message.code(), message.pattern(), arguments, sequels});
}

Message messageFromJson(const Json& json)
{
    if (!json.is_array() || json.size() != 4 || !json[2].is_array() || !json[3].is_array())
        return {};
    std::vector<Message::Argument> arguments;
    for (const Json& argument : json[2]) {
        if (argument.is_number_integer())
            arguments.emplace_back(argument.get<std::int64_t>());
        else if (argument.is_string())
            arguments.emplace_back(toQString(scalarText(argument)));
        else
            arguments.emplace_back(messageFromJson(argument));
    }
    Message message(scalarText(json[0]), scalarText(json[1]), std::move(arguments));
    for (const Json& sequel : json[3])
        message = message.followedBy(messageFromJson(sequel));
    return message;
}

} // namespace tiebreak
