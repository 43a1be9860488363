#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <thread>

namespace gridpilot::testing {
namespace {

std::vector<std::string> variables_with(const Environment& changes) {
    std::vector<std::string> variables;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string variable = *entry;
        if (!changes.contains(variable.substr(0, variable.find('=')))) variables.push_back(variable);
    }
    for (const auto& [name, value] : changes) {
        if (!value.empty()) variables.push_back(std::string(name).append("=").append(value));
    }
    return variables;
}

std::vector<char*> as_argv(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

Process::Process(const std::vector<std::string>& command, const Environment& environment,
                 const std::string& input) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, streams_.write("in", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, streams_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, streams_.write("err", "").c_str(), O_WRONLY, 0);

    // A test runner started in the background ignores SIGINT, and its children would inherit that.
    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &interrupt);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::vector<std::string> words = command;
    std::vector<std::string> variables = variables_with(environment);
    const int failure = posix_spawnp(&id_, command.at(0).c_str(), &files, &attributes, as_argv(words).data(),
                                     as_argv(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) throw std::runtime_error("cannot start " + command[0]);
}

Process::~Process() {
    kill(-id_, SIGTERM);
    if (eventually([this] { return !running(); }, std::chrono::seconds(5))) return;
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

std::string Process::out() const {
    return contents_of(streams_.path() / "out");
}

std::string Process::err() const {
    return contents_of(streams_.path() / "err");
}

bool Process::running() {
    int status = 0;
    if (!exit_code_ && waitpid(id_, &status, WNOHANG) == id_) {
        exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !exit_code_;
}

void Process::signal(int number) const {
    kill(id_, number);
}

Finished Process::wait(std::chrono::seconds timeout) {
    if (!eventually([this] { return !running(); }, timeout)) {
        throw std::runtime_error("the child did not finish; its stderr:\n" + err());
    }
    return {*exit_code_, out(), err()};
}

Finished run_gridpilot(const std::vector<std::string>& arguments, const Environment& environment,
                       const std::string& input) {
    const ScratchDir config;
    Environment isolated = environment;
    isolated.insert({{"DISPLAY", ""},
                     {"WAYLAND_DISPLAY", ""},
                     {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                     {"XDG_CONFIG_HOME", config.path()}});
    std::vector<std::string> command{program_path()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return Process(command, isolated, input).wait(std::chrono::minutes(10));
}

bool eventually(const std::function<bool()>& condition, std::chrono::seconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

}  // namespace gridpilot::testing
