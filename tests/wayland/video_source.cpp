#include "tests/wayland/video_source.hpp"

#include <pipewire/pipewire.h>
#include <spa/param/video/format-utils.h>

#include <array>
#include <atomic>
#include <stdexcept>

#include "tests/support/process.hpp"

#pragma GCC diagnostic ignored "-Wpedantic"

namespace gridpilot::testing {

struct VideoSource::State {
    static constexpr long frame_nanoseconds = 4'000'000;
    /// A watcher that has only just connected may miss a picture.
    static constexpr int frames_between_pictures = 25;

    void offer_buffers() const {
        std::array<std::uint8_t, 1024> room{};
        spa_pod_builder pods = SPA_POD_BUILDER_INIT(room.data(), room.size());
        const auto meta = [&](std::uint32_t type, std::size_t bytes) {
            return static_cast<const spa_pod*>(spa_pod_builder_add_object(
                &pods, SPA_TYPE_OBJECT_ParamMeta, SPA_PARAM_Meta, SPA_PARAM_META_type, SPA_POD_Id(type),
                SPA_PARAM_META_size, SPA_POD_Int(static_cast<int>(bytes))));
        };
        std::array offers{
            static_cast<const spa_pod*>(spa_pod_builder_add_object(
                &pods, SPA_TYPE_OBJECT_ParamBuffers, SPA_PARAM_Buffers, SPA_PARAM_BUFFERS_buffers,
                SPA_POD_Int(8), SPA_PARAM_BUFFERS_blocks, SPA_POD_Int(1), SPA_PARAM_BUFFERS_size,
                SPA_POD_Int(4 * size.area()), SPA_PARAM_BUFFERS_stride, SPA_POD_Int(4 * size.width),
                SPA_PARAM_BUFFERS_dataType, SPA_POD_CHOICE_FLAGS_Int(1 << SPA_DATA_MemFd))),
            meta(SPA_META_Header, sizeof(spa_meta_header)), meta(SPA_META_VideoCrop, sizeof(spa_meta_region)),
            meta(SPA_META_Cursor, sizeof(spa_meta_cursor) + sizeof(spa_meta_bitmap) + 384 * 384 * 4)};
        pw_stream_update_params(stream, offers.data(), offers.size());
    }

    void send_frame() {
        if (pw_stream_get_state(stream, nullptr) != PW_STREAM_STATE_STREAMING) return;
        if (ready == nullptr) ready = pw_stream_dequeue_buffer(stream);
        if (ready == nullptr) return;
        Update update = next(frames++ % frames_between_pictures == 0);
        if (update.is_silent) return;
        pw_buffer* const buffer = std::exchange(ready, nullptr);
        if (update.is_skipped && !update.picture.empty()) {
            if (skipped == nullptr) skipped = pw_stream_dequeue_buffer(stream);
            if (skipped != nullptr) fill(skipped, update);
            update.picture.release();
        }
        fill(buffer, update);
        pw_stream_queue_buffer(stream, buffer);
        pw_stream_trigger_process(stream);
    }

    void fill(const pw_buffer* buffer, const Update& update) {
        const cv::Mat& picture = update.picture;
        const spa_data& plane = buffer->buffer->datas[0];
        *plane.chunk = {0, picture.empty() ? 0 : plane.maxsize, 4 * size.width,
                        picture.empty() ? static_cast<int>(SPA_CHUNK_FLAG_CORRUPTED) : 0};
        if (!picture.empty())
            picture.copyTo(cv::Mat(size.height, size.width, CV_8UC4, plane.data)({{}, picture.size()}));
        if (void* crop = spa_buffer_find_meta_data(buffer->buffer, SPA_META_VideoCrop, 1)) {
            static_cast<spa_meta_region*>(crop)->region = {
                {0, 0}, {static_cast<std::uint32_t>(picture.cols), static_cast<std::uint32_t>(picture.rows)}};
        }
        if (void* cursor = spa_buffer_find_meta_data(buffer->buffer, SPA_META_Cursor, 1)) {
            const Point place = update.cursor.value_or(Point{});
            *static_cast<spa_meta_cursor*>(cursor) = {.id = update.cursor ? 1U : 0U,
                                                      .position = {place.x, place.y}};
        }
        if (void* header = spa_buffer_find_meta_data(buffer->buffer, SPA_META_Header, 1))
            static_cast<spa_meta_header*>(header)->pts = ++time;
    }

    Size size;
    Next next;
    int frames = 0;
    std::int64_t time = 0;
    pw_buffer* ready = nullptr;
    pw_buffer* skipped = nullptr;
    std::atomic<std::uint32_t> node = SPA_ID_INVALID;
    pw_thread_loop* loop = nullptr;
    pw_context* context = nullptr;
    pw_stream* stream = nullptr;
    pw_stream_events events{.version = PW_VERSION_STREAM_EVENTS};
    spa_hook listener{};
};

VideoSource::VideoSource(int pipewire_socket, Size size, Next next)
    : state_(new State{size, std::move(next)}) {
    State& my = *state_;
    pw_init(nullptr, nullptr);
    my.loop = pw_thread_loop_new("source", nullptr);
    pw_loop* const loop = pw_thread_loop_get_loop(my.loop);
    my.context = pw_context_new(loop, nullptr, 0);
    my.stream = pw_stream_new(pw_context_connect_fd(my.context, pipewire_socket, nullptr, 0), "source",
                              pw_properties_new(PW_KEY_MEDIA_CLASS, "Video/Source", nullptr));
    my.events.state_changed = [](void* self, pw_stream_state, pw_stream_state, const char*) {
        static_cast<State*>(self)->node = pw_stream_get_node_id(static_cast<State*>(self)->stream);
    };
    my.events.param_changed = [](void* self, std::uint32_t id, const spa_pod* value) {
        if (id == SPA_PARAM_Format && value != nullptr) static_cast<State*>(self)->offer_buffers();
    };
    my.events.remove_buffer = [](void* self, pw_buffer*) { static_cast<State*>(self)->skipped = nullptr; };
    pw_stream_add_listener(my.stream, &my.listener, &my.events, &my);

    std::array<std::uint8_t, 1024> room{};
    spa_pod_builder pods = SPA_POD_BUILDER_INIT(room.data(), room.size());
    spa_video_info_raw video{
        .format = SPA_VIDEO_FORMAT_BGRx,
        .size = {static_cast<std::uint32_t>(size.width), static_cast<std::uint32_t>(size.height)},
        .framerate = {0, 1}};
    const spa_pod* format = spa_format_video_raw_build(&pods, SPA_PARAM_EnumFormat, &video);
    pw_stream_connect(my.stream, PW_DIRECTION_OUTPUT, PW_ID_ANY,
                      static_cast<pw_stream_flags>(PW_STREAM_FLAG_DRIVER | PW_STREAM_FLAG_MAP_BUFFERS),
                      &format, 1);
    timespec interval{0, State::frame_nanoseconds};
    const auto on_timer = [](void* self, std::uint64_t) { static_cast<State*>(self)->send_frame(); };
    pw_loop_update_timer(loop, pw_loop_add_timer(loop, +on_timer, &my), &interval, &interval, false);
    pw_thread_loop_start(my.loop);
    if (!eventually([&] { return my.node != SPA_ID_INVALID; }))
        throw std::runtime_error("PipeWire gave no node");
}

VideoSource::~VideoSource() {
    pw_thread_loop_stop(state_->loop);
    pw_stream_destroy(state_->stream);
    pw_context_destroy(state_->context);
    pw_thread_loop_destroy(state_->loop);
}

std::uint32_t VideoSource::node() const {
    return state_->node;
}

}  // namespace gridpilot::testing
