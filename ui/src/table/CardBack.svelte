<!-- @component A card that lies face down. -->
<script lang="ts">
</script>

<svg class="card-face" viewBox="0 0 100 140" aria-hidden="true">
  <rect x="1" y="1" width="98" height="138" rx="9" fill="#fff" stroke="#17211b" stroke-width="1.5" />
  <rect x="8" y="8" width="84" height="124" rx="5" fill="#174a9c" />
  <path d="M50 22L80 70L50 118L20 70ZM50 46L65 70L50 94L35 70Z" fill="none" stroke="#fcd34d" stroke-width="3" />
</svg>
