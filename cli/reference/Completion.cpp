#include "cli/reference/Completion.h"

#include "cli/arguments/Options.h"

#include <algorithm>

namespace sw::cli {
namespace {

QStringList optionOffers(const QStringList &names)
{
    QStringList offers;
    for (const QString &name : names)
        offers += name + '\t' + findOption(name)->help;
    return offers;
}

QStringList commandOffers(const QStringList &typed, const QList<Command> &commands)
{
    QStringList offers;
    for (const Command &command : commands) {
        const QStringList name = command.name.split(' ');
        if (name.size() == typed.size() + 1 && name.first(typed.size()) == typed)
            offers += name.last() + '\t' + command.summary;
        else if (typed.isEmpty())
            offers += name.first();
    }
    offers.removeDuplicates();
    return offers;
}

QStringList offersAfter(const QStringList &before, bool wantsOption, const QList<Command> &commands)
{
    QStringList typed;
    const Option *awaitingValue = nullptr;
    for (const QString &word : before) {
        if (std::exchange(awaitingValue, nullptr))
            continue;
        if (word == "--")
            return {};
        if (const Option *option = findOption(word); option && !option->valueName.isEmpty())
            awaitingValue = option;
        else if (!word.startsWith('-'))
            typed += word;
    }
    if (awaitingValue)
        return awaitingValue->valueName.contains('|') ? awaitingValue->valueName.split('|') : QStringList();

    const auto command = std::ranges::find_if(commands, [&](const Command &candidate) {
        return (typed.join(' ') + ' ').startsWith(candidate.name + ' ');
    });
    if (command != commands.end())
        return wantsOption ? optionOffers(command->options + QStringList{"--help"}) : QStringList();
    return wantsOption ? optionOffers({"--help", "--version"}) : commandOffers(typed, commands);
}

} // namespace

QStringList completions(const QStringList &words, const QList<Command> &commands)
{
    const QString current = words.value(words.size() - 1);
    QStringList offers = offersAfter(words.mid(0, words.size() - 1), current.startsWith('-'), commands);
    offers.removeIf([&](const QString &offer) { return !offer.startsWith(current); });
    return offers;
}

} // namespace sw::cli
