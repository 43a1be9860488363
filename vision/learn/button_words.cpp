#include "vision/learn/button_words.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "board/text.hpp"

namespace gridpilot {
namespace {

struct Phrases {
    ButtonLabel label;
    std::string_view list;
};

// In English, then in Spanish, Portuguese, French, German, Italian, Dutch and Polish.
constexpr std::array<Phrases, 4> known_phrases{{
    {ButtonLabel::restart,
     "new,new game,new board,new round,restart,reset,retry,replay,reload,again,play again,try again,start "
     "again,"
     "start over,reset board,reiniciar,nuevo juego,nueva partida,jugar de nuevo,novo jogo,jogar novamente,"
     "recomecar,nouvelle partie,rejouer,recommencer,neues spiel,neustart,nochmal,nuova partita,ricomincia,"
     "nieuw spel,opnieuw,nowa gra"},
    {ButtonLabel::start,
     "start,play,begin,jugar,jogar,iniciar,empezar,jouer,commencer,spielen,starten,gioca"},
    {ButtonLabel::level,
     "easy,beginner,small,novice,facil,principiante,facile,debutant,leicht,einfach,anfanger"},
    {ButtonLabel::dismiss,
     "ok,okay,close,continue,got it,dismiss,skip,cerrar,continuar,fechar,fermer,weiter,chiudi"},
}};

constexpr std::string_view lead_ins =
    ",click to,click here to,tap to,press to,start,start a,play,play a,lets";
constexpr std::string_view endings = ",game,the game,now,snake,move,moving";

/// Without spaces, which fonts and readers disagree on, and with one form for symbols that look alike.
std::string plain_spelling(std::string_view phrase) {
    constexpr std::string_view from = "l10a5c";
    constexpr std::string_view to = "iioose";
    std::string letters;
    for (const char symbol : phrase) {
        if (symbol == ' ' || symbol == '-' || symbol == '*') continue;
        const std::size_t alike = from.find(symbol);
        letters += alike == std::string_view::npos ? symbol : to[alike];
    }
    return letters;
}

std::size_t edit_distance(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t changed = diagonal + (letter == other[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({changed, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

struct KnownPhrase {
    std::string letters;
    ButtonLabel label;
};

std::vector<KnownPhrase> with_lead_ins_and_endings() {
    std::vector<KnownPhrase> all;
    for (const Phrases& phrases : known_phrases) {
        for (const std::string_view phrase : split(phrases.list, ',')) {
            for (const std::string_view lead_in : split(lead_ins, ',')) {
                for (const std::string_view ending : split(endings, ','))
                    all.push_back({plain_spelling(lead_in) + plain_spelling(phrase) + plain_spelling(ending),
                                   phrases.label});
            }
        }
    }
    return all;
}

}  // namespace

std::optional<ButtonLabel> label_of_phrase(std::string_view phrase, bool sure) {
    // A shorter one is a letter away from other words, as "start" is from "stars".
    constexpr std::ptrdiff_t shortest_with_slip = 7;
    static const std::vector<KnownPhrase> all = with_lead_ins_and_endings();
    const std::string letters = plain_spelling(phrase);
    auto match = std::ranges::find(all, letters, &KnownPhrase::letters);
    if (match == all.end() && !sure) {
        match = std::ranges::find_if(all, [&](const KnownPhrase& known) {
            const std::ptrdiff_t length = std::ssize(known.letters);
            return length >= shortest_with_slip && std::abs(length - std::ssize(letters)) <= 1 &&
                   edit_distance(letters, known.letters) <= 1;
        });
    }
    return match == all.end() ? std::nullopt : std::optional(match->label);
}

}  // namespace gridpilot
